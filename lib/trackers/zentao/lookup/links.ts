import { request } from '../../../../generated/zentao/client.ts';
import { urlOf } from '../../../http/url.ts';
import { GateError } from '../../../model/errors.ts';
import type { Target } from '../../../model/operation.ts';
import type { Tracker } from '../../../model/tracker.ts';
import type { Reader } from '../client/reader.ts';
import { note } from '../messages.ts';

const PAGE_KINDS = ['bug', 'task', 'story', 'product', 'build', 'case'] as const;
type PageKind = (typeof PAGE_KINDS)[number];

const moduleOf = (kind: PageKind) => (kind === 'case' ? 'testcase' : kind);

async function pageUrl(reader: Reader, kind: PageKind, id: number): Promise<string> {
  const page = (await reader.webSettings()).usesQueries
    ? request('getIndex', { query: { m: moduleOf(kind), f: 'view', [`${kind}ID`]: id } })
    : request('viewPage', { params: { kind: moduleOf(kind), id } });
  return urlOf(reader.baseUrl, page);
}

/** What an operation is about. Each kind has its own numbers, so the key names it, as ZenTao's page titles do. */
export async function targetOf(
  reader: Reader,
  kind: PageKind,
  id: number,
  title: string,
): Promise<Omit<Target, 'scope'>> {
  const key = `${kind.replace(/^./, (initial) => initial.toUpperCase())} #${id}`;
  return { kind, id: String(id), key, title, url: await pageUrl(reader, kind, id) };
}

/** Lets an id be given as "Bug #12" or as the address of its page. */
export function idNormalisers(baseUrl: string | undefined): Tracker['normalisers'] {
  return Object.fromEntries(PAGE_KINDS.map((kind) => [kind, (text: string) => idIn(text.trim(), kind, baseUrl)]));
}

/** The id that a person gave as a number, a name or an address, if it is one of this site's. */
export function claimedId(text: string, kind: PageKind, baseUrl: string): number | undefined {
  try {
    return Number(/^#?(\d+)$/.exec(idIn(text.trim(), kind, baseUrl))?.[1]) || undefined;
  } catch {
    return undefined;
  }
}

function idIn(text: string, kind: PageKind, baseUrl: string | undefined): string {
  if (!/^https?:/i.test(text) || !URL.canParse(text)) return text.replace(new RegExp(`^${kind}\\s*`, 'i'), '');
  const { origin, pathname, searchParams } = new URL(text);
  if (!`${origin}${pathname}`.startsWith(`${baseUrl}/`)) {
    throw new GateError('input', baseUrl ? note('zentao.otherSite', { baseUrl }) : note('zentao.noSite'));
  }
  const isView = searchParams.get('m') === moduleOf(kind) && searchParams.get('f') === 'view';
  const id = isView
    ? (searchParams.get(`${kind}ID`) ?? searchParams.get('id'))
    : new RegExp(`/${moduleOf(kind)}-view-(\\d+)`).exec(pathname)?.[1];
  if (!id)
    throw new GateError('input', note('zentao.otherPage', { kind: note(`zentao.kind.${kind}`) }), 'Give its id.');
  return id;
}

/** The id of a file that an `<img>` shows, if it is this site's. */
export function fileIdIn(source: string, baseUrl: string): number | undefined {
  const placeholder = /^\{(\d+)\.\w+\}$/.exec(source)?.[1];
  if (placeholder) return Number(placeholder);
  if (!URL.canParse(source, baseUrl)) return undefined;
  const { hostname, pathname, searchParams } = new URL(source, baseUrl);
  // Behind a proxy, ZenTao gets its own scheme and port wrong.
  if (hostname !== new URL(baseUrl).hostname) return undefined;
  const id = searchParams.get('m') === 'file' ? searchParams.get('fileID') : /file-read-(\d+)/.exec(pathname)?.[1];
  return Number(id) || undefined;
}
