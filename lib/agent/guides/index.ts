import type { PromptName } from '../../model/descriptor.ts';
import { GateError } from '../../model/errors.ts';
import { note } from '../../model/messages.ts';
import type { Services } from '../../queue/services.ts';
import { descriptors } from '../../trackers/registry.ts';
import type { PromptListing, ResourceListing } from '../agent.ts';
import { prompts } from './prompts.ts';
import { resources } from './resources.ts';

const AFTER_QUEUING =
  'If you queue anything, show me the queue once, and report the outcome from the execution log. Retract a proposal that turns out wrong.';

export function listResources(): ResourceListing[] {
  return Object.entries(resources).map(([uri, { name, description }]) => ({
    uri,
    name,
    description,
    mimeType: 'text/markdown',
  }));
}

export async function readResource(services: Services, uri: string): Promise<string> {
  return pick(resources, 'resource', uri).text(services);
}

export function listPrompts(): PromptListing[] {
  return Object.entries(prompts).map(([name, prompt]) => ({
    name,
    description: prompt.description,
    arguments: prompt.arguments,
  }));
}

export async function getPrompt({ catalogue }: Services, name: string, args: Record<string, string>): Promise<string> {
  const prompt = pick(prompts, 'prompt', name);
  const given = prompt.arguments.flatMap((argument) => {
    const value = args[argument.name]?.trim();
    if (!value && argument.required)
      throw new GateError(
        'input',
        note('input.promptNeeds', { prompt: name, name: argument.name, meaning: argument.description }),
      );
    return value ? `${argument.name}: ${value}` : [];
  });
  const tools = await Promise.all(
    catalogue.trackers.map(
      async (kind) => `For ${kind}, use ${(await descriptors[kind].guides()).prompts[name as PromptName]}.`,
    ),
  );
  return [prompt.task, given.join('\n'), [...tools, AFTER_QUEUING].join(' ')].filter(Boolean).join('\n\n');
}

function pick<T>(from: Record<string, T>, what: string, name: string): T {
  if (Object.hasOwn(from, name)) return from[name] as T;
  throw new GateError('not_found', note('gate.noSuchGuide', { what, choices: Object.keys(from) }));
}
