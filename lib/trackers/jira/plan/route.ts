import { choicesText } from '../../shared/choices.ts';
import type { Destination } from '../expectation.ts';
import { editScreen, fieldsOf } from '../metadata.ts';
import { ifOffered, type Reader } from '../reader.ts';
import { destinationOf, transitionsCalled } from '../transitions.ts';
import type { Field, Transition } from '../types.ts';
import { sameName } from '../values.ts';
import { Form } from './form.ts';
import { refusal } from './parts.ts';
import { awaits, laterScreen, type Subject } from './subject.ts';

/** The transition to take, as far as it can be known. Without an `id`, it is looked up by name when it runs. */
export interface Route {
  id?: string;
  name: string;
  to?: Destination;
  form: Form;
}

export async function routeFor(
  wanted: string,
  available: Transition[],
  subject: Subject,
  reader: Reader,
): Promise<Route> {
  const [found, ...twins] = transitionsCalled(available, wanted);
  // Workflows often let only the assignee move an issue on.
  if (awaits(subject, 'status', 'issuetype') || (!found && awaits(subject, 'assignee'))) {
    // A "Next" that leads to where the issue will already be is not the "Next" that follows.
    const isSame = found && twins.length === 0 && found.to.name !== subject.projected.status;
    return laterRoute(wanted.trim(), isSame ? found : undefined, subject, reader);
  }
  const listed = (transitions: Transition[]) =>
    transitions.map(({ id, name, to }) => `${name} (id ${id}, to ${to.name})`);
  if (!found) {
    throw refusal(
      `${subject.issue.key} is ${subject.now.status}, and has no transition "${wanted}" from there. ${choicesText(wanted, listed(available))}`,
    );
  }
  if (twins.length > 0)
    throw refusal(`"${wanted}" fits several transitions. Use the id of one: ${listed([found, ...twins]).join(', ')}.`);
  const { id, name, to, fields } = found;
  const form = fields
    ? new Form(reader, fieldsOf(fields), `the screen of "${name}"`)
    : await likelyForm(found, subject, reader);
  return { id, name, to: destinationOf(to), form };
}

/** Jira shows only the transitions out of the present status, so this goes by what else is known. */
async function laterRoute(
  name: string,
  namesake: Transition | undefined,
  subject: Subject,
  reader: Reader,
): Promise<Route> {
  const [types = [], form] = await Promise.all([
    ifOffered(reader.cached('getStatuses', { params: { project: subject.place.project } })),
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
  reader: Reader,
): Promise<Form> {
  const [editable, allowedValues] = await Promise.all([
    editScreen(reader, subject.issue.id).then((current) => laterScreen(current, subject, reader)),
    ifOffered(reader.cached('getResolutions', {})),
  ]);
  const resolution: Field = { id: 'resolution', name: 'Resolution', schema: { type: 'resolution' }, allowedValues };
  const known = new Map(
    [resolution, ...editable, ...fieldsOf(fields)].map((field) => [field.id, { ...field, required: false }]),
  );
  return new Form(reader, [...known.values()], name, { mayChange: true });
}
