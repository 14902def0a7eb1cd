import { GateError } from '../../../model/errors.ts';
import type { Reference } from '../../../model/operation.ts';
import type { NewItem, PlanContext } from '../../../model/planning.ts';
import type { ApiRequest } from '../../../model/request.ts';
import type { Option } from '../lookup/options.ts';
import type { Fields } from '../lookup/values.ts';
import { note } from '../messages.ts';

type LinkedKind = 'story' | 'task' | 'case' | 'build';

/** What a create's `Making.details` may tell of where its item will be. */
interface Whereabouts {
  product?: number | string;
  branch?: number | string;
}

const LINKING_FIELD = /^(story|task|case|openedBuild|resolvedBuild)\b/;

/** The stories, tasks, cases and builds that a bug's fields name before they exist. Each goes by its create's id. */
export class PendingLinks {
  readonly #named = new Map<string, NewItem>();

  constructor(private readonly context: PlanContext) {}

  /** The item that `given` names, if that is a create. */
  find(kind: LinkedKind, given: unknown): (Option & Whereabouts & { exists: boolean }) | undefined {
    const item = this.context.newItem(given);
    if (!item) return undefined;
    if (item.kind !== kind) {
      throw new GateError(
        'input',
        note('zentao.otherKind', { given: String(given), kind: note(`zentao.kind.${kind}`) }),
      );
    }
    const { product = item.target.scope || undefined, branch } = (item.details ?? {}) as Whereabouts;
    if (item.created) return { id: item.created.id, name: item.title, product, branch, exists: true };
    this.#named.set(item.operation, item);
    return { id: item.operation, name: item.target.key, product, branch, exists: false };
  }

  /** Has the engine put their ids into a request, and into the `sets` of what is expected of it. */
  referencesIn({ body, form }: ApiRequest, sets: Fields = {}): Reference[] {
    const within = (values: unknown, root: string, place?: 'expect') =>
      Object.entries(values ?? {})
        .filter(([field]) => LINKING_FIELD.test(field))
        .flatMap(([field, value]) =>
          [value].flat().flatMap((member, index): Reference[] => {
            const item = this.#named.get(member);
            const at = Array.isArray(value) ? [root, field, index] : [root, field];
            return item
              ? [{ kind: 'createdKey', operation: item.operation, step: item.step, as: 'id', at, within: place }]
              : [];
          }),
        );
    return [...within(body, 'body'), ...within(form, 'form'), ...within(sets, 'sets', 'expect')];
  }
}
