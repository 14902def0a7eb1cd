import { GateError } from '../../../../model/errors.ts';
import type { Note } from '../../../../model/notes.ts';
import { note as sharedNote } from '../../../shared/messages.ts';
import { unlessUnavailable } from '../../client/catchers.ts';
import type { ProjectReads, Reader } from '../../client/reader.ts';
import type { Field, Transition } from '../../client/types.ts';
import { type CreateScreenReads, editScreen, fieldsOf } from '../../lookup/metadata.ts';
import { type Destination, destinationOf, transitionsCalled } from '../../lookup/transitions.ts';
import { sameName } from '../../lookup/values.ts';
import { note } from '../../messages.ts';
import { Form } from '../fields/form.ts';
import { awaits, laterScreen, type Subject } from './subject.ts';

type TransitionReads =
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
  if (awaits(subject, 'status', 'issuetype') || (!found && awaits(subject, 'assignee'))) {
    // A "Next" that leads to where the issue will already be is not the "Next" that follows.
    const isSame = found && twins.length === 0 && found.to.name !== subject.projected.status;
    return laterTransition(wanted.trim(), isSame ? found : undefined, subject, reader);
  }
  if (!found) {
    const offered =
      available.length > 0
        ? sharedNote('choices.all', { choices: available.map(described) })
        : sharedNote('choices.none');
    throw new GateError(
      'input',
      note('jira.noTransition', {
        issue: subject.issue.key,
        status: subject.now.status ?? '',
        name: wanted,
        choices: offered,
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
  const [types = [], form] = await Promise.all([
    reader.cached('getStatuses', { params: { project: subject.place.project } }).catch(unlessUnavailable),
    likelyForm(namesake ?? { name }, subject, reader),
  ]);
  const status =
    namesake?.to ?? types.flatMap((type) => type.statuses ?? []).find((candidate) => sameName(candidate.name, name));
  return { name, to: status && destinationOf(status), form };
}

/** For a transition whose screen cannot be seen: any field may be on it, and none is known to be required. */
async function likelyForm(
  { name, fields }: Pick<Transition, 'name' | 'fields'>,
  subject: Subject,
  reader: Reader<TransitionReads>,
): Promise<Form> {
  const [editable, allowedValues] = await Promise.all([
    editScreen(reader, subject.issue.id).then((current) => laterScreen(current, subject, reader)),
    reader.cached('getResolutions', {}).catch(unlessUnavailable),
  ]);
  const resolution: Field = { id: 'resolution', name: 'Resolution', schema: { type: 'resolution' }, allowedValues };
  const known = new Map(
    [resolution, ...editable, ...fieldsOf(fields)].map((field) => [field.id, { ...field, required: false }]),
  );
  return new Form(reader, [...known.values()], note('jira.screen.transition', { name }), { mayChange: true });
}

function described({ id, name, to }: Transition): Note {
  return note('jira.transitionOption', { id, name, status: to.name });
}
