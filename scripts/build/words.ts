import { writeFileSync } from 'node:fs';
import { messages } from '../../ui/words/catalogue.ts';

/** The page loads one language, beside its script. */
export function writeWords(directory: string): void {
  for (const language of ['en', 'zh'] as const) {
    const words = Object.entries(messages).map(([code, sentence]) => [code, sentence[language]]);
    writeFileSync(`${directory}/words.${language}.json`, JSON.stringify(Object.fromEntries(words)));
  }
}
