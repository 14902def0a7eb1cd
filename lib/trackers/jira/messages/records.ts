import type { Messages } from '../../../model/notes.ts';

/** Correcting a comment or a worklog; web links and watchers. */
export const recordMessages = {
  'jira.field.audience': { en: 'Who can read it', zh: '可见范围' },
  'jira.field.url': { en: 'Web link', zh: '网页链接' },
  'jira.field.title': { en: 'Link text', zh: '链接文字' },
  'jira.field.watchers': { en: 'Watchers', zh: '关注者' },

  // Cards
  'jira.editComment': { en: 'Edit your comment on {issue}', zh: '修改你在 {issue} 下的评论' },
  'jira.editWorklog': { en: 'Edit your worklog on {issue}', zh: '修改你在 {issue} 下登记的工时' },
  'jira.staysRestricted': { en: 'It stays visible only to {name}.', zh: '仍然仅 {name} 可见。' },
  'jira.keepsEstimate': { en: 'The remaining estimate stays as it is.', zh: '剩余预估保持不变。' },
  'jira.futureWork': { en: 'This work starts in the future.', zh: '这段工时的开始时间在未来。' },
  'jira.longDay': {
    en: 'This makes {total} of your work on {day}, which is more than a day has.',
    zh: '加上这一条，你在 {day} 的工时合计 {total}，超过了 24 小时。',
  },
  'jira.longPendingDay': {
    en: 'With the worklogs that were pending, this makes at least {total} of your work on {day}, which is more than a day has.',
    zh: '加上这一条和当时待处理的工时，你在 {day} 的工时合计至少 {total}，超过了 24 小时。',
  },
  'jira.webLink': { en: 'Link {issue} to a page on {site}', zh: '为 {issue} 添加指向 {site} 的网页链接' },
  'jira.watch': { en: 'Have {person} watch {issue}', zh: '将 {person} 添加为 {issue} 的关注者' },
  'jira.reversesLink': {
    en: 'The opposite link stays, since links cannot be removed here: {issue} {relation} {other}.',
    zh: '已有一条方向相反的链接，且无法在此移除：{issue} {relation} {other}。',
  },

  // Refusals
  'jira.oneEntry': { en: 'Give either comment_id or worklog_id.', zh: '请提供 comment_id 或 worklog_id 之一。' },
  'jira.bodyOrReplace': { en: 'Give either body or replace, not both.', zh: 'body 和 replace 只能提供一个。' },
  'jira.noComment': { en: '{issue} has no comment {id}.', zh: '{issue} 下没有评论 {id}。' },
  'jira.noWorklog': { en: '{issue} has no worklog {id}.', zh: '{issue} 下没有工时记录 {id}。' },
  'jira.notYourEntry': {
    en: '{id} was written by {person}. Only your own comments and worklogs can be edited.',
    zh: '{id} 的作者是 {person}。只能修改你自己的评论和工时。',
  },
  'jira.entryUnchanged': { en: 'That would change nothing.', zh: '这不会改变任何内容。' },
  'jira.notAWebAddress': {
    en: '{value} is not an http or https address.',
    zh: '{value} 不是 http 或 https 地址。',
  },
  'jira.addressHoldsLogin': {
    en: 'The address holds a login or a password, which everyone on the issue would see.',
    zh: '该地址含有账号或密码，所有能查看问题的人都会看到。',
  },
  'jira.webLinkedAlready': { en: '{issue} already links to {url}.', zh: '{issue} 已有指向 {url} 的链接。' },
  'jira.cannotUnlink': {
    en: 'Removing a link cannot be done here: that deletes it, and nothing is ever deleted.',
    zh: '无法在此移除链接：那属于删除，而这里不会删除任何内容。',
  },
  'jira.cannotUnwatch': {
    en: 'Removing a watcher cannot be done here: Jira takes that as a deletion, and nothing is ever deleted.',
    zh: '无法在此移除关注者：Jira 将其视为删除，而这里不会删除任何内容。',
  },

  // Results
  'jira.audienceChanged': {
    en: 'Who can read it has changed. Correct that in Jira.',
    zh: '其可见范围发生了变化，请在 Jira 中更正。',
  },
  'jira.watcherSeen': { en: '{login} watches the issue.', zh: '{login} 已关注该问题。' },
  'jira.watchesAlready': { en: '{login} was watching already.', zh: '{login} 此前已关注该问题。' },
  'jira.watcherMissing': { en: '{login} does not watch the issue.', zh: '{login} 未关注该问题。' },
  'jira.watchersHidden': {
    en: 'Jira does not show this account who watches the issue.',
    zh: 'Jira 不向此账号显示该问题的关注者。',
  },
  'jira.undo.watcher': {
    en: 'A watcher stays, since nothing is ever deleted. They can stop watching in Jira.',
    zh: '关注者会保留，因为不会删除任何内容。可以在 Jira 中取消关注。',
  },
} satisfies Messages;
