import { describe, expect, test } from 'vitest';
import { SAMPLE_PNG } from '../../lib/sandbox/zentao/index.ts';
import { toMarkdown } from '../../lib/trackers/zentao/lookup/markdown.ts';
import { recordsOf } from '../support/gateway.ts';
import { revoke, useZentao, VERSIONS } from './support.ts';

const start = useZentao();

describe.each(VERSIONS)('on %s', (version) => {
  test.each([[[]], [['my-work']]])('my bugs are complete for each status, without %j', async (lacking) => {
    const { call, zentao } = start(version);
    revoke(zentao, ...lacking);
    zentao.bugs.get(108).assignedTo = 'chenxi';
    zentao.bugs.get(106).resolution = 'postponed';
    const totals = [];
    for (const status of ['active', 'resolved', 'closed', 'all'])
      totals.push((await call('getMyBugs', { status })).total);
    expect(totals).toEqual([75, 30, 1, 106]);
    expect((await call('getMyBugs', { role: 'resolved' })).total).toBe(15);
  });

  test('paging gives every bug once, and nothing past the end', async () => {
    const { call, zentao } = start(version);
    zentao.addBugs(1100, { assignedTo: 'chenxi', product: 1 });
    const ids = [];
    for (let offset = 0; offset !== undefined; ) {
      const { rows, next } = await call('getMyBugs', { offset });
      ids.push(...rows.map(([id]) => id));
      offset = next;
    }
    expect([ids.length, new Set(ids).size]).toEqual([1175, 1175]);
    const { rows, total } = await call('getProductBugs', { productId: 1, limit: 20 });
    expect((await call('getProductBugs', { productId: 1, limit: 7, offset: 10 })).rows).toEqual(rows.slice(10, 17));
    expect(await call('getProductBugs', { productId: 1, offset: total })).toMatchObject({ total, rows: [] });
  });

  test('an unknown or forbidden product is an error, not the bugs of another', async () => {
    const { refusal } = start(version);
    for (const tool of ['getProductBugs', 'getMyBugs'])
      expect(await refusal(tool, { productId: 999 })).toMatch(/no product 999/);
    const reported = version === '22.4' ? /您无权访问该产品/ : /may not see/;
    expect(await refusal('getProductBugs', { productId: 30 })).toMatch(reported);
    expect(await refusal('getBugDetail', { bugId: 110 })).toMatch(reported);
  });

  test('titles read as typed, and files come clean', async () => {
    const { call, callTool } = start(version);
    expect((await call('getBugDetail', { bugId: 102 })).title).toMatch(/quantity < 1 & stock/);
    expect((await callTool('getBugDetail', { bugId: 101 })).content[1].data).toBe(SAMPLE_PNG.toString('base64'));
    expect((await callTool('getBugDetail', { bugId: 101, images: false })).content).toHaveLength(1);
    expect((await call('getFile', { bugId: 101, fileId: 2 })).text).toBe('10:02:11 ERROR coupon 88 applied twice\n');
  });
});

test('the product scope binds every read and write', async () => {
  const { call, refusal } = start('22.4', { products: [2] });
  expect(new Set(recordsOf(await call('getMyBugs')).map(({ product }) => product))).toEqual(new Set([2]));
  const { tasks, stories } = await call('getMyWork');
  expect([tasks, stories].map(({ rows }) => rows.map(([id]) => id))).toEqual([[43], [32]]);
  for (const [tool, args] of [
    ['getBugDetail', { bugId: 101 }],
    ['getFile', { bugId: 101, fileId: 2 }],
    ['getProductBugs', { productId: 1 }],
    ['getOptions', { productId: 1, kind: 'builds' }],
    ['getWorkDetail', { taskId: 44 }],
    ['addComment', { storyId: 31, comment: 'x' }],
    ['updateTask', { taskId: 41, action: 'start' }],
    ['createBug', { productId: 1, title: 'x' }],
    ['resolveBug', { bugId: 104, resolution: { resolution: 'duplicate', duplicateBug: 101 } }],
  ]) {
    expect(await refusal(tool, args)).toMatch(/outside ZENTAO_PRODUCTS/);
  }
  expect(await refusal('getFile', { bugId: 104, fileId: 2 })).toMatch(/not on bug #104/);
});

test("an id may be this site's address, and images come only from this site", async () => {
  const { call, refusal, baseUrl, zentao } = start();
  zentao.bugs.get(103).steps = '<img src="https://other.test/file-read-1.png">';
  for (const bugId of [`${baseUrl}/bug-view-103.html`, `${baseUrl}/index.php?m=bug&f=view&bugID=103`, 'Bug #103']) {
    const { id, imagesShown } = await call('getBugDetail', { bugId });
    expect([id, imagesShown]).toEqual([103, undefined]);
  }
  expect(await refusal('getBugDetail', { bugId: 'https://other.test/zentao/bug-view-103.html' })).toMatch(/not on/);
  expect(await refusal('getBugDetail', { bugId: `${baseUrl}/task-view-103.html` })).toMatch(/not the page of a bug/);
});

test('a huge bug gives a bounded reply with its newest comments, and the rest through getFile', async () => {
  const { call, zentao } = start();
  const bug = Object.assign(zentao.bugs.get(103), { steps: `<p>${'很长'.repeat(20_000)}END</p>` });
  for (let n = 0; n < 400; n++) zentao.record(bug, { actor: 'marco', action: 'commented', comment: `评论 ${n}` });
  const { steps, history } = await call('getBugDetail', { bugId: 103 });
  expect([steps, history.leftOut]).toEqual([expect.stringContaining('getFile'), expect.stringContaining('getFile')]);
  expect(history.rows.at(-1).at(-1)).toBe('评论 399');
  expect((await call('getFile', { bugId: 103, offset: 39_990 })).text).toMatch(/END\n.*评论 0\n/s);
});

test.each([
  ['<p>\n\ta <b>b </b>c</p>\n<p>d<br />\ne</p>', 'a **b** c\nd\ne'],
  ['<ol><li>a<ul><li>b</li></ul></li><li>c</li></ol>', '1. a\n   - b\n2. c'],
  ['<pre>if (a &lt; b)\n  <b>go</b>();</pre>', '```\nif (a < b)\n  go();\n```'],
  ['<table><tr><th>a</th>\n<th>b</th></tr><tr><td>1|2</td><td>3</td></tr></table>', '| a | b |\n|-|-|\n| 1\\|2 | 3 |'],
  ['<a href="http://x.test">x</a><script>no</script>', '[x](http://x.test)'],
  ['cut short <a href="', 'cut short'],
  [`${'<div>'.repeat(5000)}deep`, 'deep'],
])('rich text becomes Markdown %#', (html, markdown) => {
  expect(toMarkdown(html)).toBe(markdown);
});

test('a log names the encoding it was read in, which an argument overrides', async () => {
  const { call, zentao } = start();
  const fileId = zentao.addFile('a.log', Buffer.from('the order of José was paid', 'latin1'));
  zentao.bugs.get(103).steps = `<img src="{${fileId}.log}">`;
  const view = (encoding) => call('getFile', { bugId: 103, fileId, encoding });
  expect(await view(undefined)).toMatchObject({ encoding: 'windows-1252', text: 'the order of José was paid' });
  expect(await view('cp1251')).toMatchObject({ encoding: 'windows-1251', text: 'the order of Josй was paid' });
});

test('a detail shows four images, and one that is missing costs only itself', async () => {
  const { callTool, zentao } = start();
  const ids = [999, ...Array.from({ length: 5 }, () => zentao.addFile('shot.png', SAMPLE_PNG))];
  zentao.bugs.get(103).steps = ids.map((id) => `<img src="{${id}.png}">`).join('');
  const [{ text }, ...images] = (await callTool('getBugDetail', { bugId: 103 })).content;
  expect(JSON.parse(text)).toMatchObject({ imagesShown: ids.slice(1, 5), imagesNotShown: '2; use getFile' });
  expect(images).toHaveLength(4);
});

test('a deleted product does not spoil my bugs when they are read product by product', async () => {
  const { call, zentao } = start();
  revoke(zentao, 'my-work');
  zentao.products.push({ id: 31, name: 'Gone', status: 'normal', deleted: true });
  expect((await call('getMyBugs')).total).toBe(75);
});

test("a product's executions leave out those that serve only its project's other products", async () => {
  const { call } = start('22.4', { products: [2] });
  expect((await call('getOptions', { kind: 'executions', productId: 2 })).rows.map(([id]) => id)).toEqual(['4']);
});

test('hundreds of attachments and linked bugs leave a detail readable', async () => {
  const { call, zentao } = start();
  const many = (count, make) => Array.from({ length: count }, (_, n) => make(n));
  const files = many(300, (n) => zentao.addFile(`log-${n}.txt`, Buffer.from('x')));
  Object.assign(zentao.stories.get(31), { files, bugs: many(4000, (n) => ({ id: 100_000 + n })) });
  const { attachments, bugs, bugsLeftOut } = await call('getWorkDetail', { storyId: 31 });
  expect([attachments.next, attachments.leftOut]).toEqual([undefined, expect.stringContaining('getFile')]);
  expect(bugs.length + bugsLeftOut).toBe(4000);
  expect((await call('getFile', { storyId: 31 })).text).toContain('log-299.txt');
});

test('asking for my closed bugs says where they are', async () => {
  expect((await start().call('getMyBugs', { status: 'closed' })).hint).toMatch(/role/);
});
