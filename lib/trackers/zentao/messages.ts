import { type Messages, type Note, notesFrom } from '../../model/notes.ts';
import { words } from './words.ts';

const sentences = {
  'zentao.bug': { en: 'bug #{id}', zh: 'Bug #{id}' },
  'zentao.task': { en: 'task #{id}', zh: '任务 #{id}' },
  'zentao.story': { en: 'story #{id}', zh: '需求 #{id}' },
  'zentao.empty': { en: 'empty', zh: '空' },

  'zentao.resolve': { en: 'Resolve bug #{id} as {resolution}', zh: '解决 Bug #{id}，方案为“{resolution}”' },
  'zentao.activate': { en: 'Reopen bug #{id}', zh: '激活 Bug #{id}' },
  'zentao.assign': { en: 'Assign bug #{id} to {person}', zh: '将 Bug #{id} 指派给 {person}' },
  'zentao.confirm': { en: 'Confirm bug #{id}', zh: '确认 Bug #{id}' },
  'zentao.close': { en: 'Close bug #{id}', zh: '关闭 Bug #{id}' },
  'zentao.create': { en: 'Report a bug in {product}: {title}', zh: '在“{product}”中提 Bug：{title}' },
  'zentao.upload': { en: 'Upload {name}', zh: '上传 {name}' },
  'zentao.comment': { en: 'Comment on {item}', zh: '添加备注：{item}' },
  'zentao.start': { en: 'Start task #{id}', zh: '开始任务 #{id}' },
  'zentao.restart': { en: 'Resume task #{id}', zh: '继续任务 #{id}' },
  'zentao.log': { en: 'Log {hours} h on task #{id}', zh: '为任务 #{id} 记录 {hours} 小时工时' },
  'zentao.finish': { en: 'Finish task #{id}', zh: '完成任务 #{id}' },

  'zentao.risk.resolve': { en: 'Tells the team that the bug is dealt with.', zh: '会告知团队该 Bug 已处理完毕。' },
  'zentao.risk.activate': {
    en: 'Reopens a bug and discards its resolution.',
    zh: '会重新激活 Bug，并作废原解决方案。',
  },
  'zentao.risk.close': { en: "Takes the bug off everyone's list.", zh: '该 Bug 将从所有人的待处理列表中消失。' },
  'zentao.risk.start': { en: "Changes the task's status.", zh: '会改变任务状态。' },
  'zentao.risk.finish': { en: 'Tells the team that the task is done.', zh: '会告知团队该任务已完成。' },

  'zentao.alsoConfirms': { en: 'ZenTao also marks the bug as confirmed.', zh: '禅道会同时将该 Bug 标为已确认。' },
  'zentao.makesNoStory': { en: 'No story is created; someone has to add it.', zh: '不会自动创建需求，需另行添加。' },
  'zentao.clearsResolution': {
    en: 'ZenTao clears the resolution, its build and the resolver.',
    zh: '禅道会清空解决方案、解决版本和解决者。',
  },
  'zentao.clearsAssignee': { en: 'A closed bug is assigned to nobody.', zh: '关闭后的 Bug 不再指派给任何人。' },
  'zentao.logStarts': {
    en: 'Logging hours starts the task and assigns it to you.',
    zh: '记录工时会同时开始该任务，并指派给你。',
  },
  'zentao.parentFollows': {
    en: 'ZenTao updates the parent task #{id} to match, and finishes it with its last child.',
    zh: '禅道会同步更新父任务 #{id}；最后一个子任务完成时，父任务也随之完成。',
  },
  'zentao.earlierDay': {
    en: 'If a later day already has hours, ZenTao keeps the hours left as they are.',
    zh: '如果更晚的日期已有工时记录，禅道不会更新预计剩余。',
  },
  'zentao.privilegeUnchecked': {
    en: 'The site does not say whether {account} has the privilege {privilege}.',
    zh: '此站点未提供权限信息，无法确认 {account} 是否有 {privilege} 权限。',
  },
  'zentao.mayLoseEmoji': {
    en: 'This ZenTao version may store emoji and rare characters as question marks.',
    zh: '此版本的禅道可能把表情符号和生僻字存成问号。',
  },

  'zentao.deleted': { en: 'In ZenTao, {item} is deleted.', zh: '{item} 已被删除。' },
  'zentao.wrongStatus': {
    en: 'The status of {item} is {status}; this works only from: {from}.',
    zh: '{item} 的状态是“{status}”，此操作只适用于：{from}。',
  },
  'zentao.afterPending': {
    en: '{cause} That counts the changes already queued for it.',
    zh: '{cause}这已计入排队中的操作。',
  },
  'zentao.uploadsLost': {
    en: 'The screenshots were uploaded under a sign-in that has ended, so the bug would lack them. Queue it again.',
    zh: '上传截图时的登录会话已结束，新 Bug 将无法带上截图。请重新排队。',
  },

  'zentao.historySeen': {
    en: 'The history shows this action by {name} at {time}.',
    zh: '历史记录显示 {name} 于 {time} 执行了此操作。',
  },
  'zentao.commentSeen': { en: 'A comment by {name} appeared at {time}.', zh: '{name} 于 {time} 添加了备注。' },
  'zentao.noHistory': {
    en: 'The history has no such action by this account since it was sent.',
    zh: '发送之后，历史记录中没有此账号的这项操作。',
  },
  'zentao.noComment': {
    en: 'No comment by this account has appeared since it was sent.',
    zh: '发送之后，没有出现此账号的备注。',
  },
  'zentao.overtaken': { en: '{name} has changed it again since.', zh: '此后 {name} 又作了修改。' },
  'zentao.fieldsTook': { en: 'Now as proposed: {fields}.', zh: '已与提议一致：{fields}。' },
  'zentao.fieldDiffers': { en: '{field} is {now}, not {wanted}.', zh: '{field}是“{now}”，而不是“{wanted}”。' },
  'zentao.textDiffers': {
    en: '{field} was stored differently, as "{stored}".',
    zh: '{field}保存后内容不同：“{stored}”。',
  },
  'zentao.lostEmoji': {
    en: "{field} lost {lost}: this site's database stored question marks instead.",
    zh: '{field}中的 {lost} 已丢失：此站点的数据库把它们存成了问号。',
  },
  'zentao.bugSeen': { en: 'Bug #{id} is new, and was opened by this account.', zh: '此账号新建了 Bug #{id}。' },
  'zentao.noNewBug': {
    en: 'No bug with this title by this account has appeared since it was sent.',
    zh: '发送之后，没有出现此账号创建的同名 Bug。',
  },
  'zentao.severalBugs': { en: 'Several new bugs have this title: {ids}.', zh: '有多个同名的新 Bug：{ids}。' },
  'zentao.notThatBug': {
    en: 'It is not a bug with this title that this account opened in this product since it was sent.',
    zh: '它不是发送之后此账号在该产品中创建的同名 Bug。',
  },
  'zentao.screenshotsMissing': { en: 'Screenshots not attached: {count}.', zh: '有 {count} 张截图未能附上。' },
  'zentao.uploadMissing': { en: 'ZenTao did not keep {name}.', zh: '禅道没有保存 {name}。' },
  'zentao.uploadUnseen': {
    en: 'ZenTao does not list uploads. The bug has not been created; sending {name} again at worst attaches it twice.',
    zh: '禅道无法查询已上传的文件。Bug 尚未创建；重新发送 {name} 最多只会让它重复附上一次。',
  },
  'zentao.said': { en: 'ZenTao answered "{message}".', zh: '禅道的应答：“{message}”。' },

  'zentao.passwordRejected': {
    en:
      'ZenTao rejected the sign-in as {account} ({message}). It is not tried again, since six failures lock the ' +
      'account. The user should correct ZENTAO_PASSWORD and restart, or give the password for initZentao.',
    zh: '禅道拒绝了 {account} 的登录（{message}）。连续失败六次会锁定账号，因此不再重试。请更正 ZENTAO_PASSWORD 后重启。',
  },
  'zentao.tokenRejected': {
    en: 'ZenTao rejected the token. The user should renew ZENTAO_TOKEN, or set an account and password instead.',
    zh: '禅道拒绝了令牌。请更新 ZENTAO_TOKEN，或改用账号和密码。',
  },
  'zentao.tokenIgnored': {
    en: "ZenTao rejected a token it had just issued. Its administrator should check PHP's sessions and any proxy.",
    zh: '禅道拒绝了刚签发的令牌。请管理员检查 PHP 会话和代理设置。',
  },
  'zentao.tokenExpired': { en: 'The ZenTao sign-in had expired.', zh: '禅道登录已过期。' },
  'zentao.noSignIn': { en: 'Could not sign in to ZenTao. {message}', zh: '无法登录禅道。{message}' },
  'zentao.noApi': {
    en: 'No ZenTao API answers at {baseUrl}. The user should check ZENTAO_BASE_URL; it often ends in /zentao.',
    zh: '{baseUrl} 上没有禅道 API。请检查 ZENTAO_BASE_URL，它通常以 /zentao 结尾。',
  },
  'zentao.noPrivilege': {
    en: '{account} lacks the ZenTao privilege {privilege}. An administrator can grant it.',
    zh: '{account} 没有禅道权限 {privilege}，请联系管理员分配。',
  },
  'zentao.notFound': {
    en: 'ZenTao did not find {what}, or this account may not see it.',
    zh: '禅道中找不到该对象（{what}），或此账号无权查看。',
  },
  'zentao.denied': {
    en: 'ZenTao refused access to {what} ({message}). An administrator can grant it.',
    zh: '禅道拒绝访问（{what}）：{message}。请联系管理员授权。',
  },
  'zentao.unavailable': {
    en: 'ZenTao answered with error {status} for {what}. Try again later, or ask its administrator.',
    zh: '禅道返回错误 {status}（{what}）。请稍后重试，或联系管理员。',
  },
  'zentao.notJson': {
    en:
      'A web page, a redirect or nothing answered instead of the API for {what} (status {status}). The user should ' +
      'check ZENTAO_BASE_URL, and that single sign-on lets api.php through.',
    zh: '应答的是网页、重定向或空内容，而不是 API（{what}，状态 {status}）。请检查 ZENTAO_BASE_URL，并确认单点登录放行了 api.php。',
  },
  'zentao.unexpected': {
    en: "ZenTao's reply for {what} lacks the data. The user should check the address and the account's privileges.",
    zh: '禅道的应答中缺少所需数据（{what}）。请检查地址和账号权限。',
  },
} satisfies Messages;

export const zentaoMessages: Messages = { ...sentences, ...words };

export const note = notesFrom(sentences);
const stockWord = notesFrom(words);

export function itemNote({ kind, id }: { kind: 'bug' | 'task' | 'story'; id: number }): Note {
  return note(`zentao.${kind}`, { id });
}

/** A field's value, as a note's value: our own word for it where we have one. */
export function valueNote(field: string, value: string): Note | string {
  const code = `zentao.value.${field}.${value}`;
  return code in words ? stockWord(code) : value;
}

export function labelOf(field: string): string {
  return words[`zentao.field.${field}`]?.en ?? field;
}
