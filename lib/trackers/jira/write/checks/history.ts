import type { History, Issue } from '../../client/types.ts';
import { sameName } from '../../lookup/values.ts';

/** The history calls a field by its id or its name, except for these. */
const NAMES: Record<string, string> = { fixVersions: 'Fix Version', versions: 'Version', components: 'Component' };

/** Who has changed an issue since a step was prepared. */
export class Changes {
  constructor(
    private readonly entries: History[],
    private readonly account: string,
    private readonly names: Issue['names'] = {},
  ) {}

  /** Undefined where Jira shows no history. */
  static of(issue: Issue, account: string, isNew: (entry: History) => boolean = () => true): Changes | undefined {
    const entries = issue.changelog?.histories?.filter(isNew).sort((a, b) => Number(a.id) - Number(b.id));
    return entries && new Changes(entries, account, issue.names);
  }

  ours(field: string): History[] {
    return this.#touching(field).filter((entry) => this.#isOurs(entry));
  }

  /** Someone else's latest change of the field, unless we changed it after them. */
  theirs(field: string): History | undefined {
    const last = this.#touching(field).at(-1);
    return last && !this.#isOurs(last) ? last : undefined;
  }

  /** Whether this entry is the only one, so that whatever changed came with it. */
  isOnly(entry: History): boolean {
    return this.entries.every((other) => other === entry);
  }

  #isOurs({ author }: History): boolean {
    return !author || sameName(author.name, this.account);
  }

  #touching(field: string): History[] {
    const names = [field, NAMES[field], this.names?.[field]];
    return this.entries.filter(({ items }) => items.some((item) => names.some((name) => sameName(name, item.field))));
  }
}
