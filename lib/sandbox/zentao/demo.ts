import type { DemoCall } from '../stand-in.ts';

/** A developer's afternoon, as an agent would queue it. */
export const zentaoDemoCalls: DemoCall[] = [
  {
    tool: 'resolveBug',
    args: {
      bugId: 101,
      resolution: {
        resolution: 'fixed',
        resolvedBuild: '2.4.1 紧急修复',
        comment: '券面额大于商品金额时没有做下限处理。\n现在应付金额最低为 0，并补了单元测试。',
      },
    },
  },
  { tool: 'resolveBug', args: { bugId: 103, resolution: { resolution: 'duplicate', duplicateBug: 101 } } },
  { tool: 'confirmBug', args: { bugId: 102, pri: 2 } },
  {
    tool: 'addComment',
    args: { bugId: 102, comment: 'The badge divides by stock. Guarding with `if (stock < 1)` fixes it locally.' },
  },
  {
    tool: 'assignBug',
    args: { bugId: 104, assignedTo: 'marco', comment: 'The retry policy lives in your service. Could you take it?' },
  },
  { tool: 'activateBug', args: { bugId: 106, comment: 'Still off by one cent with three items at 0.35.' } },
  { tool: 'closeBug', args: { bugId: 107, comment: '已在 v2.4.0 验证通过。' } },
  {
    tool: 'queuePlan',
    args: {
      title: '提交过期优惠券的 Bug，交给陆航',
      steps: [
        {
          tool: 'createBug',
          name: 'coupon',
          arguments: {
            productId: 1,
            title: '过期的优惠券仍显示在结算页',
            steps: '[步骤]\n1. 领取一张今天到期的券\n2. 次日进入结算页\n[结果]\n券仍可勾选\n[期望]\n不显示过期的券',
            module: '结算',
            openedBuild: ['v2.4.0'],
          },
        },
        { tool: 'assignBug', arguments: { bugId: '@coupon', assignedTo: 'luhang' } },
        { tool: 'addComment', arguments: { bugId: '@coupon', comment: '券列表的缓存没有按到期时间失效。' } },
      ],
    },
  },
  { tool: 'updateTask', args: { taskId: 41, action: 'start' } },
  { tool: 'updateTask', args: { taskId: 42, action: 'log', hours: 1.5, comment: 'Covered negative totals.' } },
];
