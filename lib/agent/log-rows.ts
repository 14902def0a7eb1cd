import { reasonOf, remembering } from '../queue/review/cards.ts';
import { itemNameOf, realTarget } from '../queue/send/references.ts';
import type { Outlined } from '../store/entry.ts';
import type { Finder } from '../store/finder.ts';
import { fitting } from '../trackers/shared/reply.ts';
import { brief, changeInBrief, glimpse, type Worder } from './wording.ts';

const MOST_CHANGES = 5;
const UNEVENTFUL = ['queued', 'staged', 'executing', 'success'];

const stateOf = ({ state, retracted }: Outlined) => (state === 'queued' && retracted ? 'retracted' : state);
const recordsOf = ({ operation, records }: Outlined) => operation.steps.flatMap(({ key }) => records[key] ?? []);
const createdBy = (entry: Outlined) => recordsOf(entry).flatMap(({ created }) => created?.key ?? []);

/** Words the execution log's rows. */
export class LogRows {
  readonly #others: Pick<Finder, 'entry'>;

  /** `neighbours` are the operations shown together, which must be told apart. */
  constructor(
    private readonly find: Finder,
    private readonly word: Worder,
    private readonly neighbours: Outlined[],
  ) {
    this.#others = remembering(find);
  }

  of(entry: Outlined) {
    return {
      id: entry.id,
      state: stateOf(entry),
      target: realTarget(entry.operation.target, this.#others).key,
      summary: brief(this.word(entry.operation.summary), 400),
      changes: this.#tellingChanges(entry),
      created: createdBy(entry),
      detail: brief(this.#detailOf(entry), 7000),
    };
  }

  ofPlan(entries: Outlined[]) {
    const counts = new Map<string, number>();
    for (const entry of entries) counts.set(stateOf(entry), (counts.get(stateOf(entry)) ?? 0) + 1);
    const [only] = counts.size === 1 ? counts.keys() : [];
    const { id, title = '' } = entries[0]?.operation.plan ?? {};
    const troubles = new Map<string, string[]>();
    for (const entry of entries.filter(
      (one) => one.edited || !UNEVENTFUL.includes(stateOf(one)) || isRemarkable(one),
    )) {
      const what = `${stateOf(entry)}. ${brief(this.#detailOf(entry), 600)}`;
      troubles.set(what, [...(troubles.get(what) ?? []), `${entry.id} (${itemNameOf(entry.operation, this.#others)})`]);
    }
    const lines = [...troubles].map(
      ([what, rows]) => `${rows.length > MOST_CHANGES ? `${rows.length} rows` : rows.join(', ')}: ${what}`,
    );
    const shown = fitting(lines, 6000);
    return {
      id,
      state: only ?? [...counts].map(([state, count]) => `${count} ${state}`).join(', '),
      summary: `${entries[0]?.operation.undoes ? 'Undo' : 'Plan'} of ${entries.length}${title && `: ${title}`}`,
      created: fitting(
        entries.flatMap((entry) =>
          createdBy(entry).map((key) => (entry.operation.plan?.name ? `@${entry.operation.plan.name}=${key}` : key)),
        ),
        9000,
      ),
      detail: [
        ...shown,
        ...(shown.length < lines.length ? ['More went wrong: ask for this id with expand.'] : []),
      ].join('\n'),
    };
  }

  /** Those that set it apart from its look-alikes. Alone, only a pending operation shows its changes. */
  #tellingChanges({ id, operation, finishedAt }: Outlined): string {
    const summary = JSON.stringify(operation.summary);
    const alike = this.neighbours.filter(
      (other) => other.id !== id && JSON.stringify(other.operation.summary) === summary,
    );
    const telling = operation.changes.filter(({ field, after }) =>
      alike.length === 0
        ? !finishedAt && after !== operation.makes?.title
        : alike.some(
            (other) =>
              String(other.operation.changes.find((change) => change.field === field)?.after) !== String(after),
          ),
    );
    return telling
      .slice(0, MOST_CHANGES)
      .map((change) => changeInBrief(change))
      .join('; ');
  }

  #detailOf(entry: Outlined): string {
    const { state, explanation, retracted } = entry;
    const reason = retracted
      ? this.find.events(entry.id).findLast((event) => event.state === 'queued')?.reason
      : undefined;
    const own =
      state === 'queued' && entry.edited && explanation.reason?.code === 'queue.edited'
        ? undefined
        : reasonOf(entry, this.#others);
    const records = recordsOf(entry);
    const done = entry.operation.steps.filter(({ key }) => entry.records[key]?.status === 'applied');
    return [
      ...[reason ?? [], own ?? []].flat().map(this.word),
      ...(explanation.drift ?? []).map(
        ({ label, was, now }) => `${label} was ${glimpse(was, 200)}, is now ${glimpse(now, 200)}.`,
      ),
      ...(entry.edited ? [this.#editOf(entry)] : []),
      ...(state === 'indeterminate' || state === 'held'
        ? ['A person decides on the review page; do not queue it again.']
        : []),
      ...(explanation.partly ? ['Do not repeat the call; queue only what is missing.'] : []),
      ...(!entry.finishedAt && done.length > 0
        ? [`Done: ${done.map(({ label }) => this.word(label)).join('; ')}.`]
        : []),
      ...records.flatMap((record) => record.notes ?? []).map(this.word),
      ...records
        .flatMap((record) => record.sideEffects ?? [])
        .map(({ label, after }) => `${label} also changed, to ${glimpse(after, 200)}.`),
    ].join(' ');
  }

  #editOf({ id, digest }: Outlined): string {
    const proposed = this.find.argumentsOf(this.find.events(id)[0]?.digest ?? '');
    const edited = this.find.argumentsOf(digest);
    const spelt = (value: unknown) => (typeof value === 'string' ? value : JSON.stringify(value ?? null));
    const edits = Object.keys({ ...proposed, ...edited })
      .filter((name) => spelt(proposed[name]) !== spelt(edited[name]))
      .map((label) =>
        changeInBrief({ field: label, label, before: spelt(proposed[label]), after: spelt(edited[label]) }, 300),
      );
    return `The reviewer edited it: ${edits.join('; ') || 'back to your version'}.`;
  }
}

/** It succeeded, but not simply as proposed. */
function isRemarkable(entry: Outlined): boolean {
  return (
    entry.state === 'success' &&
    (Boolean(entry.explanation.reason) || recordsOf(entry).some(({ isAltered }) => isAltered))
  );
}
