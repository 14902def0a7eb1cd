// How an operation's notes are put to an agent.

import type { Note } from '../model/notes.ts';
import { describe } from '../queue/describe.ts';
import { clip } from '../trackers/shared/reply.ts';

export function withLink(note: Note): string {
  return [describe(note), note.link].filter(Boolean).join(' ');
}

export function brief(text: string, bytes: number): string {
  return clip(text, bytes, () => 'the review page shows it whole');
}
