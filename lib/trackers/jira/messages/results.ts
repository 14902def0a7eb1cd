import type { Messages } from '../../../model/notes.ts';

/** What became of a step. */
export const resultMessages = {
  // Why it was not sent, or not taken
  'jira.transitionGone': {
    en: 'The issue is {status}, and {name} is not available from there as approved. Available: {choices}.',
    zh: '问题当前状态为“{status}”，无法按批准的内容执行“{name}”。可用的流转：{choices}。',
  },
  'jira.noTransitions': {
    en: 'The issue is {status}, and this account has no transition from there.',
    zh: '问题当前状态为“{status}”，此账号没有可用的流转。',
  },
  'jira.transitionUnclear': {
    en: 'From {status}, more than one transition fits {name}. Available: {choices}.',
    zh: '在状态“{status}”下有多个流转符合“{name}”。可用的流转：{choices}。',
  },
  'jira.transitionNeeds': { en: '{name} requires {fields}.', zh: '“{name}”要求填写{fields}。' },
  'jira.transitionLacks': { en: 'The screen of {name} does not have {fields}.', zh: '“{name}”的界面上没有{fields}。' },

  // What a read-back saw
  'jira.fieldsTook': { en: 'Now as proposed: {fields}.', zh: '已与提议一致：{fields}。' },
  'jira.fieldReads': {
    en: '{field} is not as proposed: it reads "{value}".',
    zh: '{field}与提议不一致，当前为“{value}”。',
  },
  'jira.fieldEmpty': { en: '{field} is not as proposed: it is empty.', zh: '{field}与提议不一致，当前为空。' },
  'jira.fieldHidden': {
    en: 'Jira hides the field {field} of this issue. Look at the issue before deciding.',
    zh: 'Jira 隐藏了该问题的“{field}”字段。请先查看问题再做判断。',
  },
  'jira.transitionSeen': {
    en: 'The history shows this status change by you at {time}. The issue is now {status}.',
    zh: '历史记录显示你于 {time} 做了这次状态变更，当前状态为“{status}”。',
  },
  'jira.statusNow': { en: 'The issue is now {status}.', zh: '问题当前状态为“{status}”。' },
  'jira.statusStill': { en: 'The issue is still {status}.', zh: '问题状态仍为“{status}”。' },
  'jira.statusUnexplained': {
    en: 'The issue is {status}, but its history does not show this status change by you.',
    zh: '问题当前状态为“{status}”，但历史记录中没有你做的这次状态变更。',
  },
  'jira.commentSeen': {
    en: 'A comment by you with this text appeared at {time}.',
    zh: '{time} 出现了一条你发表的评论，内容一致。',
  },
  'jira.commentDiffers': {
    en: 'A comment by you appeared at {time}, but its text or visibility differs.',
    zh: '{time} 出现了一条你发表的评论，但内容或可见范围不同。',
  },
  'jira.commentMissing': { en: 'The issue has no new comment by you.', zh: '该问题下没有你新发表的评论。' },
  'jira.commentArrived': { en: 'The comment arrived with the status change.', zh: '评论已随状态变更一并提交。' },
  // Only in what the first release stored.
  'jira.commentArrivedAltered': {
    en: 'The comment arrived with the status change, though Jira changed some of its symbols or spacing.',
    zh: '评论已随状态变更一并提交，但 Jira 改动了其中的部分符号或空白。',
  },
  'jira.worklogSeen': {
    en: 'A worklog of {spent} by you appeared at {time}.',
    zh: '{time} 出现了一条你登记的 {spent} 工时。',
  },
  'jira.worklogDiffers': {
    en: 'A worklog of {spent} by you appeared at {time}, but its length, start or comment differs.',
    zh: '{time} 出现了一条你登记的 {spent} 工时，但时长、开始时间或说明不同。',
  },
  'jira.worklogMissing': { en: 'The issue has no new worklog by you.', zh: '该问题下没有你新登记的工时。' },
  'jira.fileSeen': {
    en: '{name} ({size} bytes) was attached by you at {time}.',
    zh: '你于 {time} 上传了 {name}（{size} 字节）。',
  },
  'jira.fileDiffers': {
    en: 'A file was attached by you at {time}, but as {name} with {size} bytes.',
    zh: '你于 {time} 上传了一个附件，但名称为 {name}，大小为 {size} 字节。',
  },
  'jira.fileMissing': { en: 'The issue has no new file {name} from you.', zh: '该问题下没有你新上传的 {name}。' },
  'jira.linkSeen': { en: 'The link is on the issue.', zh: '问题上已能看到该链接。' },
  'jira.linkExists': { en: 'The link was there already, so it was not sent.', zh: '该链接已存在，因此未发送。' },
  'jira.linkMissing': { en: 'The issue does not have this link.', zh: '该问题上没有这条链接。' },
  'jira.createSeen': { en: '{key} was created by you at {time}.', zh: '你于 {time} 创建了 {key}。' },
  'jira.createUnseen': {
    en: "A search finds no such new issue, but Jira's search can lag. Look in the project before deciding.",
    zh: '搜索不到这个新问题，但 Jira 的搜索可能有延迟。请先到项目中查看再做判断。',
  },
  'jira.createTwins': {
    en: 'Several new issues by you have this summary: {keys}.',
    zh: '你新建的多个问题都使用这个概要：{keys}。',
  },
  'jira.createUndated': {
    en: '{key} has this summary, but nothing shows whether it was there before. Look at it before deciding.',
    zh: '{key} 的概要一致，但无法确定它是否早已存在。请先查看再做判断。',
  },
  'jira.noSuchIssue': { en: 'Jira has no such issue.', zh: 'Jira 中没有这个问题。' },
  'jira.otherIssue': {
    en: 'That would be an issue of the same project and type, created by you after the request was sent, called "{summary}".',
    zh: '它应当是请求发出后由你创建、项目和类型相同、概要为“{summary}”的问题。',
  },
  'jira.fieldAltered': {
    en: 'Jira stored {field} in a form of its own: "{value}".',
    zh: 'Jira 以自己的形式保存了{field}：“{value}”。',
  },
  'jira.fieldOvertaken': {
    en: '{field} was set, and {person} has since changed it to "{value}".',
    zh: '{field}已设置，随后 {person} 将其改为“{value}”。',
  },
  'jira.commentAltered': {
    en: 'Your comment appeared at {time}. Jira stored it in a form of its own: "{text}".',
    zh: '你的评论已于 {time} 出现。Jira 以自己的形式保存为：“{text}”。',
  },
  'jira.commentArrivedAs': {
    en: 'The comment arrived with the status change. Jira stored it in a form of its own: "{text}".',
    zh: '评论已随状态变更一并提交。Jira 以自己的形式保存为：“{text}”。',
  },
  'jira.commentAudience': {
    en: 'The comment is there, but not restricted as proposed. Correct that in Jira.',
    zh: '评论已发表，但可见范围与提议不一致，请在 Jira 中更正。',
  },
  'jira.commentExposed': {
    en: 'The comment is there, but is not internal: the customer can read it. Correct that in Jira.',
    zh: '评论已发表，但不是内部评论，客户可以看到。请在 Jira 中更正。',
  },
  'jira.commentKeptInternal': {
    en: 'The comment is there, but as an internal one: the customer cannot read it.',
    zh: '评论已发表，但为内部评论，客户看不到。',
  },
  'jira.audienceUnseen': {
    en: 'Jira does not show whether the customer can read it.',
    zh: 'Jira 未显示客户能否看到这条评论。',
  },
  'jira.worklogAltered': {
    en: 'Your worklog appeared at {time}. Jira stored it in a form of its own: {spent} from {started}, "{text}".',
    zh: '你的工时已于 {time} 出现。Jira 以自己的形式保存为：{spent}，开始于 {started}，“{text}”。',
  },
  'jira.createAbsent': {
    en: 'Neither a search nor the next keys of {project} show such a new issue.',
    zh: '搜索和 {project} 的后续编号中都没有这个新问题。',
  },
  'jira.createHidden': {
    en: 'Jira named the new issue, but does not show it. Look in the project before deciding.',
    zh: 'Jira 返回了新问题的编号，但无法读取它。请先到项目中查看再做判断。',
  },
  'jira.createOthers': {
    en: 'You have since created issues of this type with another summary: {keys}.',
    zh: '你此后创建了同类型但概要不同的问题：{keys}。',
  },
} satisfies Messages;
