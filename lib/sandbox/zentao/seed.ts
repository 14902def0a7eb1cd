// Sample data. The company, its people and its bugs are made up.

import type { Bug, ZentaoState } from './state.ts';
import type { TestResult } from './test-reads.ts';

export const zentaoAccount = { account: 'chenxi', password: 'sandbox-zentao-pass' };

/** A 48 by 32 PNG: a window with a red bar. */
export const SAMPLE_PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAADAAAAAgCAMAAABjCgsuAAAACVBMVEU8WqD19fXcMjIdLJ7RAAAAIklEQVR42mNgGAVEAEYSwagGWmpgIgIMOw2jSWNUA/01AAA+WAWVXdEpRAAAAABJRU5ErkJggg==',
  'base64',
);

const ME = zentaoAccount.account;
const START = Date.parse('2026-09-01T01:00:00Z');
const HOUR_MS = 3_600_000;

const DEVELOPER = [
  ...['view', 'browse', 'create', 'resolve', 'activate', 'assignto', 'close', 'edit'].map((method) => `bug-${method}`),
  ...['view', 'start', 'restart', 'finish', 'recordestimate'].map((method) => `task-${method}`),
  ...['create', 'edit', 'assignto', 'pause', 'close', 'activate'].map((method) => `task-${method}`),
  ...['story-create', 'story-assignto', 'build-create', 'testcase-create', 'testtask-runcase'],
  ...['my-work', 'action-comment', 'company-browse'],
];
const PEOPLE = { [ME]: '陈曦', shenyue: '沈悦', marco: 'Marco Bell', luhang: '陆航', tangning: '唐宁' };
const PRODUCTS = (
  '商城前台,Payments,会员中心,物流跟踪,Seller Console,消息推送,数据看板,Search,客服工作台,优惠券,' +
  'iOS App,Android App,小程序,开放平台,Risk Engine,发票服务,内容管理,Help Center,供应链,直播,' +
  '评价系统,Identity,财务对账,门店收银,Partner API,积分商城,推荐引擎,Design System,旧版官网,薪酬系统'
).split(',');
const SYMPTOMS = [
  '购物车数量修改后总价不更新',
  'Refund stays pending after the bank confirms',
  '导出订单时中文文件名乱码',
  'Address form loses the postcode',
  '夜间模式下按钮文字看不清',
  '重复点击提交会生成两条记录',
  'Search ignores the second filter',
];
const STEPS =
  '<p>[步骤]</p><ol><li>登录测试账号</li><li>重复标题中的操作</li></ol><p>[结果]</p><p>每次都能复现</p><p>[期望]</p><p>与需求一致</p>';

export function seed(state: ZentaoState): void {
  // A stock developer on 22.4 may not log hours; these have been granted it.
  const privileges = [...DEVELOPER, ...(state.isOld ? ['bug-confirmbug'] : ['bug-confirm', 'task-recordworkhour'])];
  for (const [account, realname] of Object.entries(PEOPLE)) {
    state.users.push({ account, realname, password: zentaoAccount.password, privileges: [...privileges] });
  }
  for (const [index, name] of PRODUCTS.entries()) {
    state.products.push({ id: index + 1, name, status: index === 28 ? 'closed' : 'normal', hidden: index === 29 });
  }
  state.builds.push(
    { id: 11, product: 1, name: 'v2.3.0' },
    { id: 12, product: 1, name: 'v2.4.0' },
    { id: 13, product: 1, name: '2.4.1 紧急修复' },
    { id: 21, product: 2, name: 'pay-5.1' },
  );
  state.modules.push({ id: 5, product: 1, path: '/购物车' }, { id: 6, product: 1, path: '/购物车/结算' });
  state.executions.push({ id: 3, name: '十月迭代', products: [1] }, { id: 4, name: 'Wallet sprint', products: [1, 2] });
  seedWork(state);
  seedTests(state);
  seedStoriedBugs(state);
  addBugs(state, 70, { assignedTo: ME });
  const fixed = { confirmed: 1, resolution: 'fixed', resolvedBuild: 'trunk' };
  addBugs(state, 28, { ...fixed, status: 'resolved', assignedTo: ME, resolvedBy: 'marco' });
  addBugs(state, 15, { ...fixed, status: 'closed', assignedTo: 'closed', resolvedBy: ME, closedBy: 'shenyue' });
  addBugs(state, 58, { assignedTo: 'luhang' });
}

/** Adds ordinary bugs, spread over the visible products. */
export function addBugs(state: ZentaoState, count: number, shared: Partial<Bug> = {}): void {
  const products = state.products.filter(({ hidden }) => !hidden);
  for (let n = 0; n < count; n++) {
    const varied = { title: SYMPTOMS[n % SYMPTOMS.length], severity: (n % 4) + 1, pri: (n % 3) + 1, steps: STEPS };
    const product = products[n % products.length]?.id;
    state.addBug({ ...varied, product, confirmed: n % 2, ...structuredClone(shared) }, START + n * HOUR_MS);
  }
}

/** Bugs 101 to 110, each in a state of its own. */
function seedStoriedBugs(state: ZentaoState): void {
  const add = (id: number, title: string, rest: Partial<Bug> = {}) =>
    state.addBug({ id, title, assignedTo: ME, steps: STEPS, ...rest }, START);
  const screenshot = state.addFile('结算页.png', SAMPLE_PNG);
  const log = state.addFile('checkout.log', Buffer.from('10:02:11 ERROR coupon 88 applied twice\n'));
  const first = add(101, '使用优惠券后结算金额为负数', {
    ...{ severity: 1, pri: 1, module: 6, execution: 3, openedBuild: ['11'], mailto: ['marco', 'tangning'] },
    steps:
      '<p>[步骤]</p><ol><li>加入一件 9 元的商品</li><li>使用 <strong>10 元券</strong>结算</li></ol>' +
      `<p>[结果]</p><p>应付 -1.00 元</p><p>[期望]</p><p>应付 0 元</p><p><img src="{${screenshot}.png}" alt="" /></p>`,
    files: [log],
  });
  const comment = '<p>Same on staging, see the <b>log</b>.</p>';
  state.record(first, { actor: 'marco', action: 'commented', comment, at: START + HOUR_MS });
  add(102, 'Cart badge shows NaN when quantity < 1 & stock is empty', { openedBuild: ['12'], mailto: ['luhang'] });
  add(103, '优惠券叠加后金额小于零', { severity: 2 });
  add(104, 'Webhook retries flood the merchant', {
    product: 2,
    severity: 2,
    openedBuild: ['21'],
    mailto: ['tangning'],
  });
  add(105, '收货地址超过 50 字被截断', { deadline: '2026-10-01' });
  const fixed = { confirmed: 1, resolution: 'fixed', resolvedBuild: '12', resolvedBy: 'marco', openedBuild: ['11'] };
  add(106, 'Order total is off by one cent', { ...fixed, status: 'resolved' });
  add(107, '登录后没有跳回原页面', { ...fixed, status: 'resolved', openedBy: ME });
  add(108, '商品图片在弱网下不显示', { ...fixed, status: 'closed', assignedTo: 'closed', closedBy: 'shenyue' });
  add(109, 'Reported by mistake', { deleted: true });
  add(110, '工资条金额错误', { product: 30, assignedTo: 'tangning' });
}

function seedWork(state: ZentaoState): void {
  const mine = { assignedTo: ME, openedBy: 'tangning' };
  const spec = '<p>作为买家，我希望一次结算可以使用多张优惠券。</p>';
  state.addStory(
    { ...mine, id: 31, title: '支持优惠券叠加', spec, verify: '<ul><li>应付金额不小于 0</li></ul>' },
    START,
  );
  state.addStory({ ...mine, id: 32, title: 'Partial refunds', product: 2, spec: '<p>Refund one item.</p>' }, START);
  state.addTask({ ...mine, id: 41, title: '实现优惠券叠加规则', story: 31, desc: '<p>先满减，后折扣。</p>' }, START);
  const begun = { status: 'doing', consumed: 2, left: 6, realStarted: START };
  state.addTask({ ...mine, ...begun, id: 42, title: 'Add tests for checkout totals' }, START);
  state.addTask({ ...mine, ...begun, id: 43, title: 'Refund API', execution: 4, story: 32 }, START);
  state.addTask({ ...mine, id: 44, title: '钱包联调', execution: 4 }, START);
}

/** Cases 51 and 52 are in run 61, where 51 has failed; 53 is in no run. */
function seedTests(state: ZentaoState): void {
  const add = (id: number, title: string, results: TestResult[] = []) => {
    const steps = [
      { desc: '加入一件 9 元的商品', expect: '购物车显示 9 元' },
      { desc: '使用 10 元券结算', expect: '应付金额 >= 0' },
    ];
    state.cases.set(id, {
      id,
      product: 1,
      story: 31,
      title,
      type: 'feature',
      pri: 2,
      precondition: '已登录',
      steps,
      results,
    });
  };
  const steps = [
    { result: 'pass', real: '' },
    { result: 'fail', real: '应付金额 < 0' },
  ];
  add(51, '券面额大于商品金额', [{ id: 1, run: 61, account: 'shenyue', at: START, result: 'fail', steps }]);
  add(52, 'Two coupons on one order');
  add(53, '过期优惠券不可用');
  state.runs.push({
    id: 61,
    product: 1,
    execution: 3,
    name: '十月回归',
    build: '12',
    owner: 'shenyue',
    status: 'doing',
    cases: [51, 52],
  });
}
