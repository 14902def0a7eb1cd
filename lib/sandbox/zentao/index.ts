import { randomBytes } from 'node:crypto';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { copyState } from '../replicas.ts';
import type { StandIn } from '../stand-in.ts';
import { attach, editByApi } from './bug-edits.ts';
import { bugWrites } from './bug-writes.ts';
import { commentByApi } from './comments.ts';
import { type Exchange, error, formIn, json, page } from './exchange.ts';
import { reads } from './reads.ts';
import { addBugs, seed, zentaoAccount } from './seed.ts';
import { siteRules } from './site-rules.ts';
import { type Bug, type Version, ZentaoState } from './state.ts';
import { editTaskByApi } from './task-edits.ts';
import { taskWrites } from './task-writes.ts';
import { webPage } from './web-pages.ts';
import { workCreates } from './work-creates.ts';
import { myRequirements } from './work-reads.ts';

export { zentaoDemoCalls } from './demo.ts';
export { SAMPLE_PNG, zentaoAccount } from './seed.ts';

const writes = { ...bugWrites, ...taskWrites, ...workCreates };
const TRIES_BEFORE_LOCK = 6;
/** Whatever stands before ZenTao's own part of a path is the site's root. */
const PATH = /^(.*?)\/(api\.php\/.*|[^/]*)$/;

/**
 * ZenTao, from 17.8 to 22.4, under any path. It starts with 29 visible products and 75 active bugs for `zentaoAccount`;
 * bugs 101 to 110, stories 31 and 32 and tasks 41 to 44 are each in a state of their own (see seed.ts).
 */
export class ZentaoStandIn extends ZentaoState implements StandIn {
  constructor({ version = '22.4', extraBugs = 0 }: { version?: Version; extraBugs?: number } = {}) {
    super(version);
    seed(this);
    this.addBugs(extraBugs, { assignedTo: zentaoAccount.account });
  }

  /** Adds ordinary active bugs, spread over the products unless `shared` names one. */
  addBugs(count: number, shared?: Partial<Bug>): void {
    addBugs(this, count, shared);
  }

  /** A token, as if the account had signed in. */
  issueToken(account = zentaoAccount.account): string {
    const token = randomBytes(13).toString('hex');
    this.signIns.set(token, { account, uploads: new Map(), inFlight: 0 });
    return token;
  }

  /** Sessions do not lag. */
  replica(): ZentaoStandIn {
    return Object.assign(copyState<ZentaoStandIn>(this, new ZentaoStandIn()), { signIns: this.signIns });
  }

  isWrite({ method, url }: Request): boolean {
    return method !== 'GET' && !new URL(url).pathname.endsWith('/tokens');
  }

  async handle(request: Request): Promise<Response> {
    const { origin, pathname, searchParams: query } = new URL(request.url);
    const [, prefix, path = ''] = PATH.exec(pathname) ?? [];
    const root = `${origin}${prefix}`;
    if (path === 'api.php/v1/tokens') return this.#signIn(await bodyOf(request));
    if (query.get('mode') === 'getconfig') {
      return page(JSON.stringify({ version: this.versionName, requestType: this.urlStyle, maxUploadSize: '2M' }));
    }
    if (path === 'user-login.html') return page('<!DOCTYPE html><html><title>用户登录</title></html>');

    const isApi = path.startsWith('api.php/');
    const signIn = this.signIns.get(request.headers.get('token') ?? '');
    const user = signIn && this.user(signIn.account);
    // From 22 on, a token opens no web pages.
    if (!isApi && !(user && this.isBefore('22'))) return Response.redirect(`${root}/user-login.html`, 302);
    // 22.4 misreads a session that another request is using.
    if (!signIn || !user || (signIn.inFlight > 0 && !this.isOld)) return error('Unauthorized', 401);
    signIn.inFlight++;
    try {
      await nextTurn();
      const exchange = { state: this, user, signIn, root, query, id: Number(/\/(\d+)/.exec(path)?.[1]), body: {} };
      return await (isApi ? this.#api(exchange, request, path) : this.#web(exchange, request, path));
    } finally {
      signIn.inFlight--;
    }
  }

  #signIn({ account, password }: Exchange['body']): Response {
    const user = this.user(String(account));
    const failures = user?.failedSignIns ?? 0;
    if (failures >= TRIES_BEFORE_LOCK) return error('密码尝试次数太多，请联系管理员解锁，或10分钟后重试。');
    if (user) user.failedSignIns = user.password === password ? 0 : failures + 1;
    if (!user || user.failedSignIns) return error('登录失败，请检查您的用户名或密码是否填写正确。');
    return json({ token: this.issueToken(user.account) }, 201);
  }

  async #api(exchange: Exchange, request: Request, path: string): Promise<Response> {
    const route = path.replace('api.php/v1', '').replace(/\/\d+/, '/:id');
    if (request.method === 'GET') {
      const { account, realname, deleted } = this.user(route.replace('/users/', '')) ?? {};
      return (
        (reads[route] ?? siteRules[route])?.(exchange) ??
        (account ? json({ account, realname, deleted }) : error('not found', 404))
      );
    }
    if (route === '/files') return this.#upload(exchange, (await request.formData()).get('imgFile'));
    if (route === 'api.php/v2/files' && !this.isBefore('22')) {
      const { objectType, objectID, file } = await formIn(request);
      return attach(exchange, objectType, objectID, file);
    }
    const edit = { 'api.php/v2/bugs/:id': editByApi, 'api.php/v2/tasks/:id': editTaskByApi }[route];
    if (edit && request.method === 'PUT' && !this.isBefore('22')) {
      return edit({ ...exchange, body: await bodyOf(request) });
    }
    const write = path === 'api.php/v2/actions/comment' ? commentByApi : writes[route];
    if (!write || request.method !== 'POST') return error('not found', 404);
    const isForm = /form/.test(request.headers.get('content-type') ?? '');
    return write({ ...exchange, isForm, body: await (isForm ? formIn : bodyOf)(request) });
  }

  async #web(exchange: Exchange, request: Request, path: string): Promise<Response> {
    if (this.urlStyle === 'PATH_INFO' && path.startsWith('my-work-requirement-')) {
      return page(JSON.stringify({ status: 'success', data: JSON.stringify({ stories: myRequirements(exchange) }) }));
    }
    return (await webPage(exchange, request, path)) ?? new Response('Not Found', { status: 404 });
  }

  async #upload({ query, signIn }: Exchange, file: File | string | null): Promise<Response> {
    if (!(file instanceof File) || (this.isOld && !/\.(png|jpe?g|gif)$/i.test(file.name))) return error('error');
    const id = this.addFile(file.name, new Uint8Array(await file.arrayBuffer()));
    const uid = query.get('uid') ?? '';
    signIn.uploads.set(uid, [...(signIn.uploads.get(uid) ?? []), id]);
    return json({ id: this.isOld ? String(id) : id });
  }
}

async function bodyOf(request: Request): Promise<Exchange['body']> {
  return ((await request.json().catch(() => null)) ?? {}) as Exchange['body'];
}
