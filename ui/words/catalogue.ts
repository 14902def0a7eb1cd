// The build writes these out, one file for each language. The script takes only their type from here.
import type { Messages } from '../../lib/model/notes.ts';
import { messages as engineMessages } from '../../lib/queue/describe.ts';
import { trackerLabels } from '../../lib/trackers/messages.ts';
import { cardWords } from './card.ts';
import { correctionWords } from './corrections.ts';
import { executionWords } from './execution.ts';
import { overviewWords } from './overview.ts';
import { queueWords } from './queue.ts';
import { shellWords } from './shell.ts';

export const pageWords = {
  ...shellWords,
  ...cardWords,
  ...queueWords,
  ...overviewWords,
  ...correctionWords,
  ...executionWords,
};

const trackerNames = Object.entries(trackerLabels).map(([tracker, label]) => [`trackerName.${tracker}`, label]);

export const messages: Messages = { ...engineMessages, ...Object.fromEntries(trackerNames), ...pageWords };
