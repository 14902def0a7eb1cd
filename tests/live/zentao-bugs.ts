// Editing bugs and attaching files, for a real ZenTao and for the stand-in.
import { expect, test } from 'vitest';
import { fileHolding } from '../zentao/support.ts';
import { connectTo, lastComment, unique } from './zentao-connect.ts';

const LOG = '10:02:11 ERROR 优惠券 applied twice\n';
const MARKDOWN = '## Steps\n1. Open `a<b`\n2. Press **Pay** at https://shop.test/pay?a=1&b=2';

const log = (name = 'a&b 日志.log') => fileHolding(Buffer.from(LOG), name);
const namesOf = ({ attachments }) => attachments.rows.map(([, name]) => name);
const notesOf = ({ notes }) => notes.map(({ code }) => code);

/** `site()` gives `{ baseUrl, account, password, productId }`. */
export function zentaoBugs(site) {
  async function connect() {
    const { baseUrl, account, password } = site();
    const server = await connectTo(site());
    const signIn = await fetch(`${baseUrl}/api.php/v1/tokens`, {
      method: 'POST',
      body: JSON.stringify({ account, password }),
    });
    const { token } = await signIn.json();
    const get = async (path) => (await fetch(`${baseUrl}/api.php/v1${path}`, { headers: { token } })).json();
    const { productId } = site();
    const story = (await get(`/products/${productId}/stories?limit=500`)).stories.find(
      ({ type }) => type !== 'requirement',
    ).id;
    const [{ id: execution }] = await server.options('executions');
    return {
      ...server,
      links: { story, task: (await get(`/executions/${execution}/tasks`)).tasks[0].id },
      /** Everything that ZenTao tells of a bug, less what any edit moves. */
      async whole(id) {
        const { actions, lastEditedBy, lastEditedDate, assignedDate, preAndNext, files, ...fields } = await get(
          `/bugs/${id}`,
        );
        return fields;
      },
      undo: async ({ id }) => {
        await server.call('undoOperations', { operation_ids: [id] });
        return (await server.approveAll(1))[0];
      },
    };
  }

  async function fullBug({ newBug, options, links, colleague }, more = {}) {
    const [, one, other] = await options('builds');
    const [{ id: execution }] = await options('executions');
    const texts = { title: unique('a<b & "c" &lt;'), keywords: 'k&<x>', steps: MARKDOWN, format: 'markdown' };
    const lists = { os: 'linux,win10', browser: 'chrome', mailto: [colleague], openedBuild: [one.name, other.name] };
    return newBug({ ...texts, ...lists, ...links, execution, ...more });
  }

  test('reports a bug with its links, systems, Markdown and any file', async () => {
    const server = await connect();
    const bugId = await fullBug(server, {
      files: [log(), fileHolding()],
      screenshots: [fileHolding(undefined, 'first.png')],
    });
    const stored = await server.whole(bugId);
    expect(stored).toMatchObject({ ...server.links, os: 'linux,win10', browser: 'chrome', deadline: '2099-01-01' });
    expect(stored.steps).toContain('<li>Open <code>a&lt;b</code></li>');
    const bug = await server.bug(bugId);
    expect(bug.keywords).toBe('k&<x>');
    expect(namesOf(bug)).toEqual(['first.png', expect.stringMatching(/^a&(amp;)?b 日志\.log$/), '截图 1.png']);
    const { content } = await server.callTool('getFile', { bugId, fileId: bug.attachments.rows[1][0] });
    expect(JSON.stringify(content)).toContain('优惠券 applied twice');
  });

  test('an edit changes nothing else, whether the bug is active, resolved or closed', async () => {
    const server = await connect();
    const { carryOut, whole, options } = server;
    const bugId = await fullBug(server);
    const resolution = { resolution: 'fixed', resolvedBuild: (await options('builds'))[1].name };
    const moves = [undefined, ['resolveBug', { bugId, resolution }], ['closeBug', { bugId }]];
    for (const [index, move] of moves.entries()) {
      if (move) await carryOut(move);
      const before = await whole(bugId);
      const severity = [1, 2, 4][index];
      await carryOut(['editBug', { bugId, fields: { severity }, files: [log(`${index}.log`)] }]);
      expect(await whole(bugId)).toEqual({ ...before, severity });
    }
    expect(namesOf(await server.bug(bugId))).toEqual(['0.log', '1.log', '2.log']);
  });

  test('edits and clears every field, and undo restores what was stored', async () => {
    const server = await connect();
    const { carryOut, whole, undo, options } = server;
    const bugId = await fullBug(server);
    const before = await whole(bugId);
    const fields = {
      title: unique('<new> &amp;'),
      steps: 'a<b\nc',
      severity: 1,
      pri: 2,
      type: 'config',
      keywords: 'x & y',
    };
    const more = { os: 'ios', browser: 'edge,safari', deadline: '2098-02-03', openedBuild: ['trunk'], mailto: ['me'] };
    const module = (await options('modules')).at(-1).name;
    const [edit] = await carryOut(['editBug', { bugId, fields: { ...fields, ...more, module } }]);
    expect(await server.bug(bugId)).toMatchObject({ ...fields, ...more, mailto: [site().account] });
    await undo(edit);
    expect(await whole(bugId)).toEqual(before);

    const clear = ['steps', 'module', 'execution', 'mailto', 'story', 'task', 'deadline', 'keywords', 'os', 'browser'];
    const [clearing] = await carryOut(['editBug', { bugId, clear }]);
    const cleared = await server.bug(bugId);
    expect(clear.filter((field) => cleared[field] && cleared[field] !== '/')).toEqual([]);
    await undo(clearing);
    expect(await whole(bugId)).toEqual(before);
  });

  test('replaces parts of the steps in turn, and lets no whole text overwrite a pending part', async () => {
    const server = await connect();
    const { call, refusal, approveAll, whole } = server;
    const bugId = await fullBug(server);
    const before = await whole(bugId);
    const replacing = (find, text) => ({ bugId, replace: { steps: [{ find, with: text }] } });
    await call('editBug', replacing('a<b', 'a>b'));
    await call('editBug', replacing('a>b', 'c&d'));
    expect(await refusal('editBug', { bugId, fields: { steps: 'anew' } })).toMatch(/replace/);
    expect(await refusal('editBug', replacing('e', 'x'))).toMatch(/exactly once/);
    await approveAll(2);
    expect(await whole(bugId)).toEqual({ ...before, steps: before.steps.replace('a&lt;b', 'c&amp;d') });
  });

  test('reports, edits, resolves, reopens and comments in one plan, with files', async () => {
    const { call, approveAll, basics, bug } = await connect();
    const bugId = '@bug';
    const steps = [
      { tool: 'createBug', name: 'bug', arguments: { ...basics, title: unique('Planned'), steps: 'one two' } },
      { tool: 'editBug', arguments: { bugId, fields: { pri: 1 }, replace: { steps: [{ find: 'two', with: '2' }] } } },
      { tool: 'resolveBug', arguments: { bugId, resolution: 'fixed' } },
      { tool: 'activateBug', arguments: { bugId, files: [fileHolding()] } },
      {
        tool: 'addComment',
        arguments: { bugId, comment: '- **still** fails', format: 'markdown', files: [log('run.log')] },
      },
    ];
    await call('queuePlan', { title: 'A round', steps });
    const [created] = await approveAll(steps.length);
    const reopened = await bug(Number(created.steps[0].created.key));
    expect(reopened).toMatchObject({ status: 'active', pri: 1, steps: 'one 2' });
    expect([namesOf(reopened), lastComment(reopened)]).toEqual([['截图 1.png', 'run.log'], '- **still** fails']);
  });

  test('attaches to a task and a story, or says first that this version cannot', async () => {
    const { call, refusal, carryOut, links } = await connect();
    const { cannot = [] } = await call('healthCheck');
    for (const kind of ['task', 'story']) {
      const item = { [`${kind}Id`]: links[kind] };
      const name = `${unique('run')}.log`;
      const args = { ...item, comment: 'See the log', files: [log(name)] };
      if (cannot.some((write) => write.startsWith('attach') && write.includes(kind))) {
        expect(await refusal('addComment', args)).toMatch(/no way is known to attach/);
        continue;
      }
      await carryOut(['addComment', args]);
      expect(namesOf(await call('getWorkDetail', item))).toContain(name);
    }
  });

  test('keeps a script in a comment, or warns first and explains afterwards', async () => {
    const { carryOut, newBug, bug } = await connect();
    const [bugId, comment] = [await newBug(), '<script>alert(1)</script> runs'];
    const [ended] = await carryOut(['addComment', { bugId, comment }]);
    const isKept = lastComment(await bug(bugId)) === comment;
    expect(notesOf(ended).includes('zentao.mayBeFiltered')).toBe(!isKept);
    expect(notesOf(ended.steps[0]).includes('zentao.wasFiltered')).toBe(!isKept);
  });
}
