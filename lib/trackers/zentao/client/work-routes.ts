import type { Reader } from './reader.ts';

/** How each version writes tasks, stories, builds and results. */
export interface WorkRoutes {
  /**
   * API v1's edit wipes the start time. `api`: version 2 keeps what is left out, except the story. `wholeForm`: the web form wipes
   * whatever is left out. `form`: it keeps the description. Undefined: no way is known to lose nothing.
   */
  editsTasksBy: 'api' | 'wholeForm' | 'form' | undefined;
  /** Without a route of its own, a paused task is resumed by starting it, as the web form does inside. */
  hasRestart: boolean;
  /** The changes to a task that start its waiting sprint and project. */
  startsSprintOn: string[];
  /** Any edit of a task works out its story's stage anew, and confirms a change of its design. */
  editRefreshesLinks: boolean;
  /** A parent is also paused and closed with its children. */
  parentFollowsAll: boolean;
  /** A parent's start is emptied when its first child has none. */
  blanksParentStart: boolean;
  /** Finishing a task cuts the seconds off its start. */
  cutsStart: boolean;
  /** An unfinished task is assigned only together with hours left. */
  assignsWithHours: boolean;
  /** A new task's assignee is a list. The other form makes no task, or assigns it to "Array". */
  listsAssignees: boolean;
  /** Without a reviewer, creating a story is a server error. */
  needsReviewer: boolean;
  /** Without this status, a story in review is a draft, and the site's own rule decides on one with no reviewer. */
  hasReviewing: boolean;
  /** A new case of a shadow product joins its project. */
  caseJoinsProject: boolean;
  /** The API refuses every build for want of an execution. */
  createsBuildsByForm: boolean;
  /** A result starts its run, if that is waiting or blocked. */
  resultStartsRun: boolean;
  /** The API fails, or stores results that belong to no step. */
  recordsResultsByForm: boolean;
}

const WORK = ['start', 'log', 'finish', 'edit'];

/** The paid editions number their releases differently, and are taken for recent ones. */
export async function routesOf(reader: Reader): Promise<WorkRoutes> {
  const { version = '', dialect } = await reader.site();
  const [major = Number.NaN, minor = 0] = version.split('.').map((part) => Number.parseInt(part, 10));
  const isBefore = (whole: number, part = 0) => major < whole || (major === whole && minor < part);
  return {
    // The same releases are known as for bugs, and go the same way.
    editsTasksBy: dialect.editsBugsBy,
    hasRestart: !isBefore(18),
    startsSprintOn: isBefore(18) ? [] : isBefore(20) ? WORK : [...WORK, 'resume'],
    editRefreshesLinks: !isBefore(20),
    parentFollowsAll: isBefore(20),
    blanksParentStart: isBefore(18, 10),
    cutsStart: !isBefore(20),
    assignsWithHours: !isBefore(20),
    listsAssignees: isBefore(20),
    needsReviewer: major >= 22,
    hasReviewing: !isBefore(17, 6),
    caseJoinsProject: !isBefore(20),
    createsBuildsByForm: major === 18 && minor < 10,
    resultStartsRun: !isBefore(20),
    recordsResultsByForm: isBefore(18, 10),
  };
}
