import { GateError } from '../../../model/errors.ts';
import type { Note } from '../../../model/notes.ts';
import type { Reader } from '../client/reader.ts';
import type { PersonEndpoint } from '../lookup/people.ts';
import { numberOf } from '../lookup/values.ts';
import { note, valueNote } from '../messages.ts';
import type { Action } from './action.ts';
import { activating } from './activate-bug.ts';
import { assigning } from './assign-bug.ts';
import { closing } from './close-bug.ts';
import { effectsOfBuild, resolving } from './resolve-bug.ts';
import type { Subject } from './subject.ts';
import type { Undoing } from './undoing.ts';

type Move = Action<'activateBug' | 'resolveBug' | 'closeBug' | 'assignBug'>;

const PRIVILEGES = { activateBug: 'activate', resolveBug: 'resolve', closeBug: 'close', assignBug: 'assignto' };

/** A bug goes round one way only: active, resolved, closed, active. So the way back may take several moves. */
export async function undoBugStatus(undoing: Undoing, reader: Reader<'getBug' | PersonEndpoint>) {
  const subject = await undoing.subject(reader, 'bug');
  const status = undoing.earlier(subject, 'status') ?? '';
  const assignedTo = await undoing.earlierAssignee(reader, subject);
  // ZenTao picks somebody when a change of status names nobody, so nobody takes a move of its own.
  const moves = await movesTo(status, assignedTo || (await subject.myself()), subject, undoing);
  if (!assignedTo && status !== 'closed') moves.push(assigning(subject, ''));
  for (const { request } of moves) await subject.require(undefined, 'bug', [PRIVILEGES[request.endpoint]]);
  const { name: item } = subject.item;
  const resolves = moves.some(({ request }) => request.endpoint === 'resolveBug');
  const notes: Note[] = [
    ...(status === 'active' ? [note('zentao.clearsResolution')] : []),
    ...(resolves ? [note('zentao.resolvedAnew')] : []),
    ...moves.flatMap(effectsOfBuild),
    ...(moves.length > 1 ? [note('zentao.severalMoves')] : []),
    ...(undoing.changed('confirmed') ? [note('zentao.staysConfirmed')] : []),
    ...(undoing.changed('openedBuild') ? [note('zentao.buildsStay')] : []),
    ...undoing.notes,
  ];
  return subject.plan(moves, {
    summary: note('zentao.statusBack', { item, status: valueNote('status', status) }),
    shows: { assignedTo: assignedTo || null, ...(resolves && { resolvedBy: await subject.myself() }) },
    notes,
    category: 'workflow',
    risk: { level: 'high', reason: note('zentao.risk.statusBack') },
  });
}

async function movesTo(
  status: string,
  assignedTo: string,
  subject: Subject<'bug'>,
  undoing: Undoing,
): Promise<[Move, ...Move[]]> {
  const isActive = subject.text('status') === 'active';
  const { toStory, toTask } = subject.item.raw;
  if (!isActive && (numberOf(toStory) || numberOf(toTask))) {
    throw new GateError('input', note('zentao.noUndo.converted', { item: subject.item.name }));
  }
  if (status === 'active') return [activating(subject, { assignedTo })];

  const old = (field: string) => (undoing.changed(field) ? undoing.earlier(subject, field) : subject.text(field));
  const [resolution, resolvedBuild = ''] = [old('resolution'), old('resolvedBuild')];
  // A build's name in place of its id would half-write the bug.
  if (!resolution || !/^(\d*|trunk)$/.test(resolvedBuild)) {
    throw new GateError('input', note('zentao.noUndo.resolution', { item: subject.item.name }), 'Use resolveBug.');
  }
  const resolve = await resolving(subject, {
    resolution,
    resolvedBuild,
    duplicateBug: numberOf(old('duplicateBug')),
    assignedTo,
  });
  if (status === 'resolved') return isActive ? [resolve] : [activating(subject, { assignedTo }), resolve];
  return isActive ? [resolve, closing(subject)] : [closing(subject)];
}
