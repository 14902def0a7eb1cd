// Before 21, ZenTao takes a title that a place has just got for a double click.
import { digestOf } from '../../../model/digest.ts';
import type { Reader } from '../client/reader.ts';

const REMEMBERED_MS = 3_600_000;

/** ZenTao's search for the earlier item splits a title at commas and drops its spaces, so such titles are safe. */
export async function mayMerge(reader: Reader, title: string): Promise<boolean> {
  return !/[ ,]/.test(title) && (await reader.site()).dialect.mergesRepeatedTitles;
}

/** A planner cannot see other creates in the queue, so the first call with each title is remembered. */
export async function wasProposed(reader: Reader, place: unknown[], args: { title: string }): Promise<boolean> {
  const call = digestOf(args);
  return call !== (await reader.cached(`title ${place} ${args.title.trim()}`, async () => call, REMEMBERED_MS));
}
