// The web pages that a token opens before version 22.
import { attach, editByForm, showEditForm } from './bug-edits.ts';
import { commentForm } from './comments.ts';
import { type Exchange, formIn, page } from './exchange.ts';
import { editTaskByForm } from './task-edits.ts';
import { createBuild, recordByForm } from './work-creates.ts';

/** Undefined for a page that is not one of these. */
export async function webPage(exchange: Exchange, request: Request, path: string): Promise<Response | undefined> {
  const { state, user, query, root } = exchange;
  // Either way, a page's arguments go by their order.
  const byQuery = [...query].filter(([name]) => name !== 't').map(([, value]) => value);
  const [module, method, ...rest] = state.urlStyle === 'GET' ? byQuery : path.replace(/\.json$/, '').split('-');
  if (user.lacksPreferences && state.isBefore('18')) {
    return page(JSON.stringify({ status: 'success', data: JSON.stringify({ preferenceSetted: false }) }));
  }
  // Without a same-site Referer, what was posted is dropped.
  const isPosted = request.method === 'POST' && request.headers.get('referer')?.startsWith(new URL(root).origin);
  const posted = async () => ({ ...exchange, id: Number(rest.at(-1)), body: isPosted ? await formIn(request) : {} });
  switch (`${module}-${method}`) {
    case 'action-comment':
      return commentForm(await posted(), String(rest[0]));
    case 'bug-edit':
      return (isPosted ? editByForm : showEditForm)(await posted());
    case 'task-edit':
      return editTaskByForm(await posted());
    case 'build-create':
      return createBuild(await posted());
    case 'testtask-runCase':
      return recordByForm(await posted(), Number(rest[0]));
    case 'file-ajaxUpload':
      return state.isOld ? undefined : attach(exchange, rest[1], rest[2], (await posted()).body.imgFile);
    default:
      return undefined;
  }
}
