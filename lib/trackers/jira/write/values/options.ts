import { GateError } from '../../../../model/errors.ts';
import { choices } from '../../../shared/choices.ts';
import type { Field, Option } from '../../client/types.ts';
import { sameName } from '../../lookup/values.ts';
import { note } from '../../messages.ts';
import { quoted } from '../steps/planned-step.ts';
import { type Converted, shapeOf, textOf } from './plain.ts';

export const NAME_A_PENDING_ONE = 'One that is still pending goes by the @name of its step, or its operation id.';

/** Without a list of options, as for a screen that is not yet reachable, the value goes by name. */
export function choice(
  options: Option[] | undefined,
  given: unknown,
  nameKey: 'name' | 'value',
  kind?: 'version',
): Converted {
  if (options) {
    const option = optionIn(options, given, kind);
    return {
      wire: { id: option.id },
      held: { id: option.id, name: option.name, value: option.value, key: option.key },
    };
  }
  const { id, name, value } = shapeOf(given);
  if (id && !(value ?? name)) return { wire: { id } };
  return { wire: { [nameKey]: textOf(value ?? name ?? given) } };
}

export function cascade({ allowedValues }: Field, given: unknown): Converted {
  const isWhole = allowedValues?.some(({ value }) => value === given);
  const path = typeof given === 'string' && !isWhole ? given.split(/-?>/).map((part) => part.trim()) : given;
  const [first, second, ...more] = Array.isArray(path) ? path : [path, shapeOf(path).child];
  if (more.length > 0) throw new GateError('input', note('jira.twoLevels'), 'Write it as "parent > child".');
  const parent = choice(allowedValues, first, 'value');
  if (second === undefined || second === null) return parent;
  const child = choice(allowedValues && (optionIn(allowedValues, first).children ?? []), second, 'value');
  return {
    wire: { ...shapeOf(parent.wire), child: child.wire },
    held: parent.held && { ...shapeOf(parent.held), child: child.held },
  };
}

/** A bare value is a name before it is an id: a version can be called "10". */
export function optionIn(all: Option[], given: unknown, kind?: 'version' | 'sprint'): Option {
  const options = all.flat().filter((option) => !option.disabled);
  const nameOf = (option: Option) => option.value ?? option.name ?? '';
  const shape = shapeOf(given);
  const wanted = textOf(shape.id ?? shape.value ?? shape.name ?? given);
  const byName = [(option: Option) => nameOf(option) === wanted, (option: Option) => sameName(nameOf(option), wanted)];
  const tests = [...(shape.id ? [] : byName), (option: Option) => option.id === wanted];
  const [found, ...twins] = tests.map((test) => options.filter(test)).find((matches) => matches.length > 0) ?? [];
  if (!found)
    throw new GateError(
      'input',
      note(kind === 'sprint' ? 'jira.noSprint' : 'jira.noOption', {
        value: quoted(wanted),
        choices: choices(wanted, options.map(nameOf)),
      }),
      kind && NAME_A_PENDING_ONE,
    );
  if (twins.length === 0) return found;
  throw new GateError(
    'input',
    note('jira.optionTwins', { value: quoted(wanted), ids: [found, ...twins].map(({ id = '' }) => id) }),
    'Use one of their ids.',
  );
}
