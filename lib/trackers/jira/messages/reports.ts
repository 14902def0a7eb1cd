import type { Messages } from '../../../model/notes.ts';

/** Why a history or a total cannot be given. */
export const reportMessages = {
  'jira.groupByKey': {
    en: 'Issues cannot be grouped by key, since each has its own.',
    zh: '每个问题的关键字都不同，无法按其分组。',
  },
  'jira.sumNeedsNumber': {
    en: 'sum needs a number field, and "{name}" is not one. {choices}',
    zh: 'sum 需要数字字段，而“{name}”不是。{choices}',
  },
  'jira.emptyPeriod': {
    en: 'since ({since}) is later than until ({until}).',
    zh: 'since（{since}）晚于 until（{until}）。',
  },
} satisfies Messages;
