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
} satisfies Messages;
