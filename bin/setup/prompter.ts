import { createInterface } from 'node:readline';
import { Writable } from 'node:stream';
import { CommandError } from '../command-error.ts';

/** Asks questions at a terminal, or takes the answers from a pipe, one on each line. */
export class Prompter {
  /** Off between questions too, so that a password typed ahead is not shown. */
  #echoes = false;
  readonly #terminal = createInterface({
    input: process.stdin,
    output: new Writable({
      write: (chunk, _, done) => {
        if (this.#echoes) process.stdout.write(chunk);
        done();
      },
    }),
    terminal: process.stdin.isTTY,
    historySize: 0,
  });
  readonly #lines = this.#terminal[Symbol.asyncIterator]();

  constructor() {
    this.#terminal.on('line', () => (this.#echoes = false));
    this.#terminal.on('SIGINT', () => {
      this.close();
      console.log();
      process.exit(130);
    });
  }

  async text(question: string, usual = ''): Promise<string> {
    return (await this.#ask(`${question}${usual && ` [${usual}]`}: `, true)).trim() || usual;
  }

  hidden(question: string): Promise<string> {
    return this.#ask(`${question} (hidden): `, false);
  }

  /** By number or by name. Enter takes the first. */
  async choose<Choice extends string>(question: string, choices: readonly Choice[]): Promise<Choice> {
    console.log(`\n${question}\n${choices.map((choice, index) => `  ${index + 1}. ${choice}`).join('\n')}`);
    for (;;) {
      const answer = (await this.text('Number', '1')).toLowerCase();
      const choice = choices[Number(answer) - 1] ?? choices.find((name) => name.toLowerCase() === answer);
      if (choice) return choice;
    }
  }

  close(): void {
    this.#terminal.close();
  }

  async #ask(prompt: string, echoes: boolean): Promise<string> {
    if (echoes && process.stdin.isTTY) {
      this.#echoes = true;
      this.#terminal.setPrompt(prompt);
      this.#terminal.prompt(true);
    } else process.stdout.write(prompt);
    const { value, done } = await this.#lines.next();
    if (done || !echoes || !process.stdin.isTTY) console.log();
    if (done) throw new CommandError('The input ended before the last answer.');
    return value;
  }
}
