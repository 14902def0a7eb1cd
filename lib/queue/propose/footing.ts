import { digestOf } from '../../model/digest.ts';
import { GateError } from '../../model/errors.ts';
import type { Step } from '../../model/operation.ts';
import type { Projection } from '../../model/planning.ts';
import { listOf } from '../../model/states.ts';
import { applied, EMPTY, type Value, type Values } from '../../model/value.ts';
import { byTurn, type Turn, touchesOf } from '../../store/entry.ts';
import type { StoredTouch } from '../../store/finder.ts';
import { note } from '../messages.ts';
import { UNBORN } from '../send/drift.ts';
import { leavers, parentsOf } from './dependencies.ts';
import type { Known, Pending } from './pending.ts';

/** What one operation is planned on. It notes each look at the queue, to know its parents and when it has gone stale. */
export class Footing {
  readonly #parents = new Set<string>();
  /** Each look, and what it saw. */
  readonly #looks = new Map<string, { again(): string; saw: string }>();

  constructor(
    private readonly pending: Pending,
    private readonly turn: Turn,
    private readonly isNew: boolean,
  ) {}

  get buildsOn(): string[] {
    return [...this.#parents].sort();
  }

  /** Whether the queue still shows all that it showed. */
  isCurrent(): boolean {
    return [...this.#looks.values()].every(({ again, saw }) => again() === saw);
  }

  project(targetKey: string, now: Values, isUnborn: boolean): Projection {
    const leaving = (field: string, buildsOn: boolean) => {
      const touches = leavers(this.#earlier(targetKey, field));
      if (buildsOn) this.#buildOn(touches);
      return touches;
    };
    const projected = (field: string, buildsOn = true): Value =>
      [...new Set(leaving(field, buildsOn).map(({ id }) => id))]
        .flatMap((id) => this.pending.get(id)?.operation.steps ?? [])
        .flatMap((step) => step.effects?.filter((effect) => effect.field === field) ?? [])
        .reduce((value, effect) => applied(effect, value), now[field] ?? EMPTY);
    return {
      value: (field) => projected(field),
      peek: (field) => projected(field, false),
      awaits: (...fields) => fields.flatMap((field) => leaving(field, true)).length > 0,
      guard(field, label, { exact } = {}) {
        const { raw, words, isWords } = projected(field);
        if (exact && isWords) throw new GateError('conflict', note('plan.behindFirstRelease', { field: label }));
        const [digest, origin] = [digestOf(raw), isUnborn ? UNBORN : digestOf(now[field]?.raw ?? null)];
        return { field, label, digest, origin: origin === digest ? undefined : origin, shown: words, exact };
      },
    };
  }

  /** Another operation that this one names. It builds on that, unless it has finished. */
  named(id: string): Known | undefined {
    const summary = () => {
      const known = this.pending.get(id);
      return `${known?.digest} ${known?.isRetracted} ${known && listOf(known.state) === 'history'}`;
    };
    this.#look(id, summary);
    const known = this.pending.get(id);
    if (!known || listOf(known.state) === 'history') return known;
    this.#parents.add(id);
    return byTurn(known, this.turn) < 0 ? known : undefined;
  }

  /** One that is planned again counts later operations too, since they will not be planned again for its sake. */
  tally(connectionKey: string, name: string, room: number): number {
    const sum = () =>
      this.pending
        .touches(connectionKey, name, this.isNew)
        .filter((touch) => touch.id !== this.turn.id && !(this.isNew && byTurn(touch, this.turn) > 0))
        .reduce((soFar, { member: amount }) => soFar + Number(amount), 0);
    // To go stale at every change of the sum would make calls that arrive together starve each other.
    this.#look(`${connectionKey}\n${name}`, () => String(sum() > room));
    return sum();
  }

  /** Builds on whatever the planned steps do not commute with. */
  follow(targetKey: string, steps: Step[]): void {
    for (const touch of touchesOf({ steps })) this.#buildOn(parentsOf(touch, this.#earlier(targetKey, touch.field)));
    for (const effect of steps.flatMap((step) => step.effects ?? [])) {
      const edit = 'value' in effect && effect.isWholeText && leavers(this.#earlier(targetKey, effect.field)).at(-1);
      if (!edit) continue;
      const advice =
        'Retract that operation first, or change only parts of the text, with `replace` where the tool has it.';
      throw new GateError('conflict', note('plan.undoesPendingEdit', { field: effect.field, id: edit.id }), advice);
    }
  }

  #earlier(targetKey: string, field: string): StoredTouch[] {
    const isEarlier = (touch: Turn) => byTurn(touch, this.turn) < 0;
    this.#look(`${targetKey}\n${field}`, () =>
      this.pending
        .touches(targetKey, field, this.isNew)
        // A newcomer's id may be older than one that was queued meanwhile, and neither would see the other.
        .filter((touch) => isEarlier(touch) || (this.isNew && !this.pending.isOwn(touch.id)))
        .map((touch) => (isEarlier(touch) ? touch.digest : 'overtaken'))
        .sort()
        .join(),
    );
    return this.pending.touches(targetKey, field, this.isNew).filter(isEarlier);
  }

  #look(key: string, again: () => string): void {
    if (!this.#looks.has(key)) this.#looks.set(key, { again, saw: again().replaceAll('overtaken', '') });
  }

  #buildOn(touches: StoredTouch[]): void {
    for (const { id } of touches) this.#parents.add(id);
  }
}
