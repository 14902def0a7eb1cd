// A project's sprints, versions and components. What is current comes first, then the past, newest first.
import type { Reader } from '../client/reader.ts';
import { type SprintReads, sprintsOf } from '../lookup/metadata.ts';
import { personOf } from '../lookup/values.ts';
import { cut } from './cuts.ts';

export async function sprintRows(project: string, reader: Reader<SprintReads>) {
  const sprints = await sprintsOf(reader, project);
  const inState = (wanted: string) => sprints.filter(({ state }) => state?.toLowerCase() === wanted);
  const closed = inState('closed').sort(
    (a, b) => Date.parse(b.completeDate ?? '') - Date.parse(a.completeDate ?? '') || b.id - a.id,
  );
  return [...new Set([...inState('active'), ...inState('future'), ...closed, ...sprints])].map((sprint) => ({
    id: sprint.id,
    name: sprint.name,
    state: sprint.state,
    start: minuteOfAgile(sprint.startDate),
    end: minuteOfAgile(sprint.endDate),
    completed: minuteOfAgile(sprint.completeDate),
    goal: cut(sprint.goal),
    board: sprint.originBoardId,
  }));
}

export async function versionRows(project: string, reader: Reader<'getVersions'>) {
  const rows = (await reader.json('getVersions', { params: { project } })).map((version) => ({
    id: version.id,
    name: version.name,
    state: version.released ? 'released' : 'unreleased',
    archived: version.archived || undefined,
    start: version.startDate,
    release: version.releaseDate,
    description: cut(version.description),
  }));
  const isPast = ({ state, archived }: (typeof rows)[number]) => state === 'released' || archived;
  return [...rows.filter((row) => !isPast(row)), ...rows.filter(isPast).reverse()];
}

export async function componentRows(project: string, reader: Reader<'getComponents'>) {
  return (await reader.json('getComponents', { params: { project } })).map((component) => ({
    id: component.id,
    name: component.name,
    lead: personOf(component.lead),
    archived: component.archived || undefined,
    description: cut(component.description),
  }));
}

const minuteOfAgile = (time = '') => time.replace(/(T\d\d:\d\d):[\d.]+/, '$1').replace(/\+00:?00$/, 'Z');
