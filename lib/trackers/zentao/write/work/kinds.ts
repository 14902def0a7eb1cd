// How each kind of new work is listed and read, in one shape.
import { decodeXML } from 'entities/decode';
import type { components } from '../../../../../generated/zentao/api.ts';
import type { Reader } from '../../client/reader.ts';
import { readTask } from '../../lookup/items.ts';
import { toMarkdown } from '../../lookup/markdown.ts';
import { accountOf, type Fields, fieldsOf, hanging, numberOf, type RawItem } from '../../lookup/values.ts';
import { note } from '../../messages.ts';

export type WorkKind = 'task' | 'story' | 'build' | 'case';

export type KindEndpoint =
  | 'getTask'
  | 'getStory'
  | 'getBuild'
  | 'getCase'
  | 'listExecutionTasks'
  | 'listProductStories'
  | 'listExecutionBuilds'
  | 'listProductCases';

export interface Place {
  product: number;
  execution?: number;
}

export interface Listed {
  id: number;
  title: string;
}

export interface Made extends Listed {
  isIn(place: Place): boolean;
  author: string | null;
  fields: Fields;
  /** As a person reads them. */
  texts: Record<string, string>;
  raw: RawItem;
}

interface Kind {
  /** At least the newest `limit`, in any order. Undefined if the site will not list them all. */
  list(reader: Reader<KindEndpoint>, place: Place, limit: number): Promise<Listed[] | undefined>;
  read(reader: Reader<KindEndpoint>, id: number): Promise<Made>;
}

const reference = (value: components['schemas']['Numeric'] | undefined) => numberOf(value)?.toString() ?? null;

function listed({ id, title, name }: { id: number | string; title?: string; name?: string }): Listed {
  return { id: Number(String(id).replace('case_', '')), title: title ?? name ?? '' };
}

export function stepsAsText(steps: { desc?: string; expect?: string }[]): string {
  return steps
    .map(({ desc = '', expect }, index) => `${index + 1}. ${hanging(desc)}${expect ? `\n→ ${hanging(expect)}` : ''}`)
    .join('\n');
}

export const kinds: Record<WorkKind, Kind> = {
  task: {
    async list(reader, { execution: id = 0 }, limit) {
      const call = { params: { id }, query: { limit } };
      return (await reader.json('listExecutionTasks', call, note('zentao.execution', { id }))).tasks.map(listed);
    },
    async read(reader, id) {
      const raw = await readTask(reader, id);
      return {
        ...listed(raw),
        raw,
        isIn: ({ execution }) => Number(raw.execution) === execution,
        author: accountOf(raw.openedBy),
        fields: fieldsOf('task', raw),
        texts: { description: toMarkdown(raw.desc) },
      };
    },
  },
  story: {
    async list(reader, { product: id }, limit) {
      const call = { params: { id }, query: { branch: 'all', limit } } as const;
      return (await reader.json('listProductStories', call, note('zentao.product', { id }))).stories.map(listed);
    },
    async read(reader, id) {
      const raw = await reader.json('getStory', { params: { id } }, note('zentao.story', { id }));
      return {
        ...listed(raw),
        raw,
        isIn: ({ product }) => Number(raw.product) === product,
        author: accountOf(raw.openedBy),
        fields: { ...fieldsOf('story', raw), branch: reference(raw.branch) },
        texts: { description: toMarkdown(raw.spec), acceptance: toMarkdown(raw.verify) },
      };
    },
  },
  build: {
    async list(reader, { execution: id = 0 }) {
      return (await reader.json('listExecutionBuilds', { params: { id } }, note('zentao.the.builds'))).builds.map(
        listed,
      );
    },
    async read(reader, id) {
      const build = await reader.json('getBuild', { params: { id } }, note('zentao.the.builds'));
      const builder = accountOf(build.builder);
      return {
        ...listed(build),
        raw: { id },
        isIn: ({ product }) => Number(build.product) === product,
        author: builder,
        fields: {
          execution: reference(build.execution),
          builder,
          buildDate: build.date ?? null,
          branch: String(build.branch || 0),
        },
        texts: { description: toMarkdown(build.desc) },
      };
    },
  },
  case: {
    async list(reader, { product: id }, limit) {
      const ask = async (status?: 'bysearch') => {
        const call = { params: { id }, query: { branch: 'all', limit, status } } as const;
        const { total, testcases } = await reader.json('listProductCases', call, note('zentao.product', { id }));
        // 18.3 counts them all, and gives one.
        return testcases.length < Math.min(Number(total), limit) ? undefined : testcases.map(listed);
      };
      // On 18.x the plain list has only automated cases, and a search for nothing has all.
      return (await reader.site()).version?.startsWith('18.') ? ask('bysearch') : ask();
    },
    async read(reader, id) {
      const found = await reader.json('getCase', { params: { id } }, note('zentao.caseNumber', { id }));
      return {
        ...listed(found),
        raw: { id },
        isIn: ({ product }) => Number(found.product) === product,
        author: accountOf(found.openedBy),
        fields: {
          caseType: found.type ?? null,
          pri: reference(found.pri),
          module: reference(found.module),
          story: reference(found.story),
        },
        texts: {
          precondition: decodeXML(found.precondition ?? ''),
          caseSteps: decodeXML(stepsAsText(found.steps ?? [])),
        },
      };
    },
  },
};
