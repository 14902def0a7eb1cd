import { GateError } from '../../../../model/errors.ts';
import type { Note } from '../../../../model/notes.ts';
import { sameValue } from '../../../../model/value.ts';
import { note as sharedNote } from '../../../shared/messages.ts';
import { unlessUnavailable } from '../../client/catchers.ts';
import type { ProjectReads, Reader } from '../../client/reader.ts';
import type { Field, Status, Transition } from '../../client/types.ts';
import { type CreateScreenReads, editScreen, fieldsOf } from '../../lookup/metadata.ts';
import { valueIn } from '../../lookup/raw-values.ts';
import { type Destination, destinationOf, transitionsCalled } from '../../lookup/transitions.ts';
import { sameName } from '../../lookup/values.ts';
import { note } from '../../messages.ts';
import { Form } from '../fields/form.ts';
import { awaitsScreens, laterScreen, type Subject } from './subject.ts';

export type TransitionReads =
  'getStatuses' | 'getEditScreen' | 'getResolutions' | 'getFields' | ProjectReads | CreateScreenReads;

/** The transition to take, as far as it can be known. Without an `id`, it is looked up by name when it runs. */
export interface ChosenTransition {
  id?: string;
  name: string;
  to?: Destination;
  form: Form;
}

export async function chooseTransition(
  wanted: string,
  available: Transition[],
  subject: Subject,
  reader: Reader<TransitionReads>,
): Promise<ChosenTransition> {
  const [found, ...twins] = transitionsCalled(available, wanted);
  // Workflows often let only the assignee move an issue on.
  if (awaitsScreens(subject) || (!found && subject.projected.awaits('assignee'))) {
    // A "Next" that leads to where the issue will already be is not the "Next" that follows.
    const isSame =
      found && twins.length === 0 && !sameValue(valueIn('status', found.to), subject.projected.value('status'));
    return laterTransition(wanted.trim(), isSame ? found : undefined, subject, reader);
  }
  if (!found) {
    throw new GateError(
      'input',
      note('jira.noTransition', {
        issue: subject.issue.key,
        status: subject.now.status?.words ?? '',
        name: wanted,
        choices: offered(available),
      }),
    );
  }
  if (twins.length > 0)
    throw new GateError(
      'input',
      note('jira.transitionTwins', { name: wanted, transitions: [found, ...twins].map(described) }),
      'Use the id of one.',
    );
  const { id, name, to, fields } = found;
  const form = fields
    ? new Form(reader, fieldsOf(fields), note('jira.screen.transition', { name }))
    : await likelyForm(found, subject, reader);
  return { id, name, to: destinationOf(to), form };
}

/** Jira shows only the transitions out of the present status, so this goes by what else is known. */
async function laterTransition(
  name: string,
  namesake: Transition | undefined,
  subject: Subject,
  reader: Reader<TransitionReads>,
): Promise<ChosenTransition> {
  const [statuses, form] = await Promise.all([
    statusesIn(subject.place.project, reader),
    likelyForm(namesake ?? { name }, subject, reader),
  ]);
  const status = namesake?.to ?? statuses.find((candidate) => sameName(candidate.name, name));
  return { name, to: status && destinationOf(status), form };
}

export async function statusesIn(project: string, reader: Reader<'getStatuses'>): Promise<Status[]> {
  const types = await reader.cached('getStatuses', { params: { project } }).catch(unlessUnavailable);
  return types?.flatMap((type) => type.statuses ?? []) ?? [];
}

/** For a transition whose screen cannot be seen: any field may be on it, and none is known to be required. */
async function likelyForm(
  { name, fields }: Pick<Transition, 'name' | 'fields'>,
  subject: Subject,
  reader: Reader<TransitionReads>,
): Promise<Form> {
  const current = subject.issue.awaited ? Promise.resolve([]) : editScreen(reader, subject.issue.id);
  const [editable, allowedValues] = await Promise.all([
    current.then((screen) => laterScreen(screen, subject, reader)),
    reader.cached('getResolutions', {}).catch(unlessUnavailable),
  ]);
  const resolution: Field = { id: 'resolution', name: 'Resolution', schema: { type: 'resolution' }, allowedValues };
  const known = new Map(
    [resolution, ...editable, ...fieldsOf(fields)].map((field) => [field.id, { ...field, required: false }]),
  );
  return new Form(reader, [...known.values()], note('jira.screen.transition', { name }), { mayChange: true });
}

export function offered(available: Transition[]): Note {
  return available.length > 0
    ? sharedNote('choices.all', { choices: available.map(described) })
    : sharedNote('choices.none');
}

function described({ id, name, to }: Transition): Note {
  return note('jira.transitionOption', { id, name, status: to.name });
}
