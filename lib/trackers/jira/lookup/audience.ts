// Who can read a comment or a worklog.
import type { Comment, Issue } from '../client/types.ts';

type Entry = Pick<Comment, 'visibility' | 'properties'>;

export const AUDIENCE_PROPERTY = 'sd.public.comment';

export const isInServiceDesk = ({ fields }: Issue) => fields.project?.projectTypeKey === 'service_desk';

/** Only a comment that was read with its properties can show it. */
export function isInternalComment({ properties }: Entry): boolean {
  return `${properties?.find(({ key }) => key === AUDIENCE_PROPERTY)?.value?.internal}` === 'true';
}

export function restrictionsOf(entry: Entry): string[] {
  const { visibility } = entry;
  return [
    ...(visibility ? [`${visibility.type} ${visibility.value}`] : []),
    ...(isInternalComment(entry) ? ['internal'] : []),
  ];
}
