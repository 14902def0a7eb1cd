import type { PromptListing, ResourceListing } from '../agent.ts';
import { GateError } from '../errors.ts';
import type { Services } from '../services.ts';

export function listResources(): ResourceListing[] {
  return [];
}

export function readResource(_services: Services, uri: string): string {
  throw new GateError('not_found', `There is no resource ${uri}.`);
}

export function listPrompts(): PromptListing[] {
  return [];
}

export function getPrompt(_services: Services, name: string, _args: Record<string, string>): string {
  throw new GateError('not_found', `There is no prompt ${name}.`);
}
