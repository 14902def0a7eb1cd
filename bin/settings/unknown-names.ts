import { distance } from 'fastest-levenshtein';
import { CommandError } from '../command-error.ts';
import type { Layer } from './layers.ts';
import { FAMILIAR, NAMES, readers } from './names.ts';

/** Enough for two letters swapped. */
const TYPO_EDITS = 2;

/**
 * Warns of names that look like settings and are not: other tools share the prefixes. A near miss of a setting that is
 * not given is refused, since a misspelt JIRA_PROJECTS would open every project. In the environment, which every
 * program shares, that holds only for our own prefix.
 */
export function checkUnknownNames(environment: Layer, file: Layer): string[] {
  const missing = NAMES.filter((name) => !environment.texts[name] && !file.texts[name]);
  return [file, environment].flatMap(({ source, texts }) =>
    Object.keys(texts)
      .filter((name) => FAMILIAR.test(name) && !(name in readers) && texts[name])
      .map((name) => {
        const meant = missing.find((known) => distance(name, known) <= TYPO_EDITS);
        if (!meant) return `${name} in ${source} is not a ticketgate setting, and is ignored.`;
        const mistake = `${name} in ${source} is not a setting. Did you mean ${meant}?`;
        if (texts === file.texts || name.startsWith('TICKETGATE_')) throw new CommandError(mistake);
        return mistake;
      }),
  );
}
