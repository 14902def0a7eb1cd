import { GateError } from '../../model/errors.ts';
import { limits } from '../../model/limits.ts';
import type { Arguments } from '../../model/operation.ts';
import { REFERENCE, type ToolDefinition } from '../../model/tool.ts';
import type { Account } from '../../trackers/accounts.ts';
import { argumentsFor, subjectOf } from '../../trackers/arguments.ts';
import type { Catalogue } from '../../trackers/catalogue.ts';
import { choices } from '../../trackers/shared/choices.ts';
import { note } from '../messages.ts';

export interface PlanStep {
  tool: string;
  arguments?: Arguments;
  name?: string;
  each?: string[];
}

/** One operation of a plan: a step, or one of its repeats. */
export interface Row {
  /** Counts the plan's steps from 1. */
  step: number;
  each?: string;
  /** With its `@`. */
  name?: string;
  call?: { tool: ToolDefinition; args: Arguments };
  fault?: GateError;
}

/** Spells out each step's repeats, and checks each as its own tool would, short of asking the tracker. */
export function rowsOf(steps: PlanStep[], account: Account, catalogue: Catalogue): Row[] {
  const count = steps.reduce((sum, { each }) => sum + (each?.length ?? 1), 0);
  if (count > limits.planOperations) {
    throw new GateError('input', note('plan.tooLong', { count, limit: limits.planOperations }), 'Split it.');
  }
  const names = new Set<string>();
  return steps.flatMap((step, index) => {
    const name = step.name && `@${step.name.trim().replace(/^@/, '')}`;
    const isTaken = name !== undefined && names.has(name);
    if (name) names.add(name);
    const repeats = (step.each?.length ? step.each : [undefined]).map((each): Row => {
      const row = { step: index + 1, each, name: isTaken ? undefined : name };
      try {
        if (name && (isTaken || step.each || !REFERENCE.test(name)))
          throw new GateError('input', note('plan.badName', { name }));
        if (step.each?.length === 0) throw new GateError('input', note('plan.emptyEach'));
        const tool = stepTool(step.tool, account, catalogue);
        const given = each === undefined ? step.arguments : withSubject(step.arguments, each, tool, account);
        return { ...row, call: { tool, args: argumentsFor(account, tool, given ?? {}) } };
      } catch (fault) {
        if (fault instanceof GateError) return { ...row, fault };
        throw fault;
      }
    });
    return onceEach(repeats);
  });
}

/** An item that `each` lists twice, however it is spelt, gets the step once. */
function onceEach(repeats: Row[]): Row[] {
  const subjectIn = ({ call, each }: Row) => (call ? subjectOf(call.tool, call.args) : each);
  return [...new Map(repeats.map((row) => [subjectIn(row), row])).values()];
}

function stepTool(name: string, { kind }: Account, catalogue: Catalogue): ToolDefinition {
  const offered = catalogue.tools.filter((tool) => tool.tracker === kind && tool.access === 'write' && !tool.builtin);
  const tool = offered.find(({ listing }) => listing.name === name);
  if (tool) return tool;
  const names = offered.map(({ listing }) => listing.name);
  throw new GateError('policy', note('plan.notAStep', { tool: name.slice(0, 100), choices: choices(name, names, 30) }));
}

/** Of several kinds of subject, the one that `kind` spells out ("task 41"), or that the arguments have a place for. */
export function withSubject(
  args: Arguments = {},
  item: string,
  { subject = [], listing }: ToolDefinition,
  { inputs }: Account,
  kind = item,
): Arguments {
  const kindOf = (name: string) => inputs[listing.name]?.schema.properties?.[name]?.['x-item'] ?? name;
  const chosen =
    subject.find((name) => new RegExp(`\\b${kindOf(name)}(\\b|\\d)`, 'i').test(kind)) ??
    subject.find((name) => name in args) ??
    subject[0];
  if (!chosen) throw new GateError('input', note('plan.noSubject', { tool: listing.name }));
  return { ...Object.fromEntries(Object.entries(args).filter(([name]) => !subject.includes(name))), [chosen]: item };
}
