import type { Messages } from '../../../model/notes.ts';

/** Why a value does not suit its field. */
export const valueMessages = {
  'jira.noOption': { en: '{value} is not one of its options. {choices}', zh: '{value} 不是它的选项。{choices}' },
  'jira.noSprint': { en: '{value} is not an open sprint. {choices}', zh: '{value} 不是未关闭的冲刺。{choices}' },
  'jira.inField': { en: '{field}: {problem}', zh: '{field}：{problem}' },
  'jira.oneSprint': { en: 'An issue is in one open sprint at a time.', zh: '一个问题同时只能属于一个未关闭的冲刺。' },
  'jira.sprintsHidden': {
    en: 'Jira does not list the sprints of {project} to this account.',
    zh: '此账号无法列出 {project} 的冲刺。',
  },
  'jira.notAnEpic': { en: '{issue} is a {type}, not an epic.', zh: '{issue} 是“{type}”，不是史诗。' },
  'jira.notPlain': { en: 'Expected one plain value, not {value}.', zh: '应为单个值，而不是 {value}。' },
  'jira.notANumber': { en: '{value} is not a number.', zh: '{value} 不是数字。' },
  'jira.blank': { en: 'It cannot be blank.', zh: '不能为空。' },
  'jira.longLine': {
    en: "{length} characters is over Jira's limit of {limit}.",
    zh: '共 {length} 个字符，超过了 Jira 的上限 {limit}。',
  },
  'jira.spacedLabel': { en: 'A label cannot hold spaces, as {value} does.', zh: '标签不能包含空格：{value}。' },
  'jira.oneLine': { en: 'It must be one line.', zh: '不能换行。' },
  'jira.twoLevels': { en: 'It has two levels.', zh: '它只有两级。' },
  'jira.optionTwins': { en: '{value} fits several, with the ids {ids}.', zh: '有多个选项符合 {value}，ID 为 {ids}。' },
  'jira.bothFences': {
    en: 'Jira cannot show a code block that holds both {one} and {other}.',
    zh: 'Jira 无法显示同时包含 {one} 和 {other} 的代码块。',
  },
  'jira.textFileTooLarge': {
    en: '{path} is over the limit of {limit} a text.',
    zh: '{path} 超过了单段文本 {limit} 的上限。',
  },
  'jira.notUtf8': {
    en: '{path} is not UTF-8 text: it may be UTF-16, GBK or another encoding, or not text.',
    zh: '{path} 不是 UTF-8 文本：可能是 UTF-16、GBK 等编码，或不是文本。',
  },
  'jira.dayUnknown': { en: 'Jira does not say how long its working day is.', zh: 'Jira 未提供每个工作日的时长。' },
  'jira.notADuration': { en: '{value} is not a duration.', zh: '{value} 不是有效的时长。' },
  'jira.longDuration': { en: '{value} is too long a duration.', zh: '时长 {value} 过长。' },
  'jira.notADate': { en: '{value} is not a date.', zh: '{value} 不是有效的日期。' },
  'jira.notATime': { en: '{value} is not an ISO time.', zh: '{value} 不是 ISO 格式的时间。' },
  'jira.unknownZone': { en: "The account's time zone, {zone}, is unknown here.", zh: '无法识别账号的时区 {zone}。' },
} satisfies Messages;
