import type { Messages } from '../../../model/notes.ts';

/** Why a field cannot be changed so. */
export const fieldMessages = {
  'jira.screen.create': { en: 'the create screen of a {type} in {project}', zh: '{project} 中“{type}”的创建界面' },
  'jira.screen.edit': { en: 'the edit screen of {issue}', zh: '{issue} 的编辑界面' },
  'jira.screen.transition': { en: 'the screen of "{name}"', zh: '“{name}”的流转界面' },
  'jira.screen.type': { en: 'the screens of a {type}', zh: '“{type}”的界面' },
  'jira.screen.has': { en: 'It has: {fields}.', zh: '界面上有：{fields}。' },
  'jira.screen.empty': {
    en: 'It has no fields for this account, in this status.',
    zh: '在当前状态下，界面上没有此账号可用的字段。',
  },
  'jira.typeInProject': { en: 'A {type} in {project}', zh: '{project} 中的“{type}”' },
  'jira.type': { en: 'A {type}', zh: '“{type}”' },
  'jira.named': { en: '"{name}"', zh: '“{name}”' },
  'jira.tooManyFields': {
    en: '{count} fields are given, and one call takes at most {limit}.',
    zh: '提供了 {count} 个字段，一次最多 {limit} 个。',
  },
  'jira.tooManyMembers': {
    en: '{count} members of {field} are given, and one call takes at most {limit}.',
    zh: '{field}有 {count} 个值，一次最多 {limit} 个。',
  },
  'jira.noVerb': {
    en: 'Jira does not offer "{verb}" for {field}; it offers: {verbs}.',
    zh: 'Jira 不支持对{field}执行 {verb}，仅支持：{verbs}。',
  },
  'jira.readOnly': { en: "{field} is read-only in Jira's API.", zh: '{field}在 Jira 的 API 中是只读的。' },
  'jira.notAField': { en: '{field} is not set as a field here.', zh: '{field}不能在此作为字段设置。' },
  'jira.offScreen': {
    en: '{field} ({id}) is not on {screen}, so Jira would refuse it. {hint}',
    zh: '{field}（{id}）不在{screen}上，Jira 会拒绝。{hint}',
  },
  'jira.requires': { en: '{what} requires {fields}.', zh: '{what}要求填写{fields}。' },
  'jira.givenTwice': { en: '{field} is given twice.', zh: '{field}重复出现。' },
  'jira.noValue': { en: '{field} is given no value.', zh: '未提供{field}的值。' },
  'jira.endsAtCut': {
    en: '{field} stops where a reply cut it short, so the rest would be lost.',
    zh: '{field}止于读取时被截断的位置，其余内容会丢失。',
  },
  'jira.cannotEmpty': { en: '{field} is required, so it cannot be emptied.', zh: '{field}是必填项，不能清空。' },
  'jira.cannotEmptyEstimates': { en: 'Estimates cannot be emptied here.', zh: '预估时间不能在此清空。' },
  'jira.notLongText': {
    en: '{field} is not a multi-line text, so nothing can be appended to it.',
    zh: '{field}不是多行文本，无法追加内容。',
  },
  'jira.nothingToAppend': { en: 'There is nothing to append to {field}.', zh: '没有可追加到{field}的内容。' },
  'jira.notAList': { en: '{field} is not a list.', zh: '{field}不是多值字段。' },
  'jira.noMembers': { en: 'No member of {field} is given.', zh: '未指定要为{field}添加或移除的值。' },
  'jira.addedAndRemoved': {
    en: 'The same member of {field} is both added and removed.',
    zh: '{field}的同一个值既被添加又被移除。',
  },
  'jira.notAMember': { en: '{field} does not hold {value}. {choices}', zh: '{field}中没有 {value}。{choices}' },
  'jira.notAnEstimate': {
    en: '{field} takes originalEstimate and remainingEstimate, not {value}.',
    zh: '{field}只接受 originalEstimate 和 remainingEstimate，不接受 {value}。',
  },
  'jira.notText': {
    en: '{field} is not a text, so no part of it can be replaced.',
    zh: '{field}不是文本，无法局部替换。',
  },
  'jira.notAReplacement': {
    en: 'Each replacement in {field} needs just a text to find and a text to put in its place.',
    zh: '{field}的每处替换都需要且只需要查找的文字和替换后的文字。',
  },
  'jira.notFoundOnce': {
    en: '{find} occurs {count} times in {field}, and must occur exactly once.',
    zh: '{find} 在{field}中出现了 {count} 次，必须恰好出现一次。',
  },
} satisfies Messages;
