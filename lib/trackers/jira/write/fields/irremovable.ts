import { GateError } from '../../../../model/errors.ts';
import type { Field } from '../../client/types.ts';
import { findField } from '../../lookup/fields.ts';
import { note } from '../../messages.ts';

const LINKS = /^\s*((issue|web|remote)?[ _]?links?|linked issues|链接的问题|问题链接)\s*$/i;
const WATCHERS = /^\s*(watchers?|watches|关注者|关注人)\s*$/i;

/** A custom field of such a name on the screen is an ordinary one. */
const isOwn = (name: string, screen: Field[]) => !findField(screen, name)?.id.startsWith('customfield_');

export const namesWatchers = (name: string, screen: Field[]) => WATCHERS.test(name) && isOwn(name, screen);

/** Links and watchers can be added, and only deleted. */
export function assertRemovable(names: string[], screen: Field[]): void {
  for (const name of names) {
    const isLink = findField(screen, name)?.id === 'issuelinks' || (LINKS.test(name) && isOwn(name, screen));
    if (!isLink && !namesWatchers(name, screen)) continue;
    const reason = note(isLink ? 'jira.cannotUnlink' : 'jira.cannotUnwatch');
    throw new GateError('policy', reason, 'Tell the user, who can do it in Jira.');
  }
}
