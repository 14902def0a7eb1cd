import { GateError } from '../model/errors.ts';

/** The projects or products that a tracker is bound to. Unset means all of them. */
export class Scope {
  readonly members: string[] | undefined;

  constructor(
    readonly setting: string,
    members: (string | number)[] | undefined,
  ) {
    this.members = members?.map((member) => String(member).toUpperCase());
  }

  /** Pass what the tracker replied, not what the agent asked for: a moved issue answers to its old key. */
  includes(member: string | number | undefined): boolean {
    return !this.members || (member !== undefined && this.members.includes(String(member).toUpperCase()));
  }

  assert(member: string | number | undefined, what: string): void {
    if (this.includes(member)) return;
    const allowed = this.members?.join(', ');
    throw new GateError('policy', `${what} is outside ${this.setting} (${allowed}). Only the user can widen that.`);
  }
}
