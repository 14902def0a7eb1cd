/** Words as a person would type them into this platform's shell. */
export function commandLine(words: string[], platform = process.platform): string {
  const quote = (word: string) => (platform === 'win32' ? `"${word}"` : `'${word.replaceAll("'", "'\\''")}'`);
  return words.map((word) => (/^[\w./:@=-]+$/.test(word) ? word : quote(word))).join(' ');
}
