import type { Messages } from '../../../model/notes.ts';

/** What a read-back saw. */
export const findings = {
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
  'zentao.maybeOurs': {
    en: 'The history has an entry by {name} at {time} that may be this one, or another under that name.',
    zh: '历史记录中有一条 {name} 于 {time} 的记录，可能是此操作，也可能是同名者的其他操作。',
  },
  'zentao.historyHidden': { en: 'ZenTao does not show the history.', zh: '禅道没有显示历史记录。' },
  'zentao.textMissing': { en: '{field} was not stored.', zh: '{field}没有保存。' },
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
  'zentao.similarBugs': {
    en: 'This account has since opened bugs that may be it: {ids}.',
    zh: '此后该账号创建了相似的 Bug，可能就是它：{ids}。',
  },
  'zentao.bugUnseen': {
    en: 'ZenTao answered with bug #{id}, but does not show it to this account.',
    zh: '禅道返回了 Bug #{id}，但此账号查看不到它。',
  },
  'zentao.earlierBug': {
    en: 'ZenTao made no new bug. It answered with bug #{id}, which had just been reported under the same title. After 30 seconds the title can be used again.',
    zh: '禅道没有新建 Bug，而是返回了刚提交的同名 Bug #{id}。30 秒后可再次使用该标题。',
  },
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
} satisfies Messages;
