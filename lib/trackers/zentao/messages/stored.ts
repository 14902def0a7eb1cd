import type { Messages } from '../../../model/notes.ts';

/** No longer made, but still found in what the first release stored. */
export const stored = {
  'zentao.resolve': { en: 'Resolve bug #{id} as {resolution}', zh: '解决 Bug #{id}，方案为“{resolution}”' },
  'zentao.activate': { en: 'Reopen bug #{id}', zh: '激活 Bug #{id}' },
  'zentao.assign': { en: 'Assign bug #{id} to {person}', zh: '将 Bug #{id} 指派给 {person}' },
  'zentao.confirm': { en: 'Confirm bug #{id}', zh: '确认 Bug #{id}' },
  'zentao.close': { en: 'Close bug #{id}', zh: '关闭 Bug #{id}' },
  'zentao.start': { en: 'Start task #{id}', zh: '开始任务 #{id}' },
  'zentao.restart': { en: 'Resume task #{id}', zh: '继续任务 #{id}' },
  'zentao.log': { en: 'Log {hours} h on task #{id}', zh: '为任务 #{id} 记录 {hours} 小时工时' },
  'zentao.finish': { en: 'Finish task #{id}', zh: '完成任务 #{id}' },
  'zentao.severalBugs': { en: 'Several new bugs have this title: {ids}.', zh: '有多个同名的新 Bug：{ids}。' },
  'zentao.uploadsLost': {
    en: 'The screenshots were uploaded under a sign-in that has ended, so the bug would lack them. Queue it again.',
    zh: '上传截图时的登录会话已结束，新 Bug 将无法带上截图。请重新排队。',
  },
} satisfies Messages;
