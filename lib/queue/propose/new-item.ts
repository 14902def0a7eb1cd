import { GateError } from '../../model/errors.ts';
import type { Connection } from '../../model/operation.ts';
import type { NewItem } from '../../model/planning.ts';
import { listOf } from '../../model/states.ts';
import type { Scope } from '../../model/tracker.ts';
import { note } from '../messages.ts';
import { quotedTitle } from '../send/references.ts';
import type { Known } from './pending.ts';

/** The item that a reference stands for, if an operation on this site and in this scope may build on it. */
export function newItemOf(given: string, known: Known | undefined, site: Connection, scope: Scope): NewItem {
  const { connection, target, makes } = known?.operation ?? {};
  const isOurs = connection?.baseUrl === site.baseUrl && connection.tracker === site.tracker;
  if (!known || !target || !isOurs || !scope.includes(target.scope)) {
    const advice = given.startsWith('@') ? 'A name stands for an earlier step of the same plan.' : undefined;
    throw new GateError('not_found', note('plan.noSuchCreate', { given }), advice);
  }
  if (!makes) throw new GateError('input', note('plan.createsNothing', { given }), 'Give the key or id of the item.');
  const isFinished = listOf(known.state) === 'history';
  if (known.isRetracted || (isFinished && !known.made)) {
    throw new GateError('conflict', note('plan.neverMade', { title: makes.title }));
  }
  return {
    ...makes,
    operation: known.id,
    created: isFinished ? known.made : undefined,
    target: {
      kind: makes.kind,
      id: known.id,
      key: quotedTitle(makes.title),
      title: makes.title,
      url: target.url,
      scope: target.scope,
      createdBy: known.id,
    },
  };
}
