import type { Messages } from '../../../model/notes.ts';

/** What searches and reports read, and why they refuse. */
export const reads = {
  'zentao.the.sprints': { en: 'the list of executions', zh: '执行列表' },
  'zentao.the.tasks': { en: 'the list of tasks', zh: '任务列表' },
  'zentao.the.stories': { en: 'the stories of product {id}', zh: '产品 {id} 的需求' },
  'zentao.the.tests': { en: 'the tests of product {id}', zh: '产品 {id} 的测试' },
  'zentao.noSuchDay': { en: 'There is no day {day}.', zh: '日期 {day} 不存在。' },
  'zentao.daysReversed': {
    en: 'since ({since}) is after until ({until}).',
    zh: 'since（{since}）晚于 until（{until}）。',
  },
  'zentao.daysAreForHours': {
    en: 'since and until go with kind hours.',
    zh: 'since 和 until 仅用于 kind 为 hours 时。',
  },
  'zentao.noColumn': { en: 'There is no column "{name}". {choices}', zh: '没有“{name}”这一列。{choices}' },
} satisfies Messages;
