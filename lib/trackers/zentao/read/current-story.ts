import type { Reader } from '../client/reader.ts';
import { unlessHidden } from '../client/replies.ts';
import { type Item, readStory } from '../lookup/items.ts';
import { storyHasChanged } from './task-lists.ts';

/**
 * A task comes with the text that its story had when the task was made or last confirmed. This puts today's in its
 * place. `storyChanged` says so, also on a bug.
 */
export async function withCurrentStory(
  reader: Reader<'getStory'>,
  item: Item,
): Promise<{ item: Item; storyChanged?: string }> {
  const { kind, raw } = item;
  if (!storyHasChanged(raw)) return { item };
  const change = `Story ${raw.story} changed from version ${raw.storyVersion} to ${raw.latestStoryVersion} since this ${kind} was linked to it`;
  if (kind !== 'task') return { item, storyChanged: change };
  const story = await readStory(reader, Number(raw.story)).catch(unlessHidden);
  if (!story)
    return { item, storyChanged: `${change}. The text here is the OLD one: this account may not read the story` };
  return {
    item: { ...item, raw: { ...raw, storyTitle: story.title, storySpec: story.spec, storyVerify: story.verify } },
    storyChanged: `${change}. The text here is the new one${story.status === 'active' ? '' : `, and its status is ${story.status}`}`,
  };
}
