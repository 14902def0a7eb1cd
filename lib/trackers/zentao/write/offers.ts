import type { Option } from '../lookup/options.ts';

/** Every operation stores its own lists, and a longer one is quicker typed than searched. */
const MOST_CHOICES = 100;

/** Keeps the lists that planning came across, for a person who edits the operation. */
export class Offers {
  readonly choices: Record<string, string[]> = {};

  /** Notes a list under an argument's dotted path, by id or by name, and hands it on. */
  for(argument: string, by: keyof Option = 'name') {
    return <Listed extends Option>(options: Listed[]): Listed[] => {
      if (options.length <= MOST_CHOICES) this.choices[argument] = options.map((option) => option[by]);
      return options;
    };
  }
}
