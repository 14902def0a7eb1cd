import type { Messages } from '../../lib/model/notes.ts';

export const shellWords = {
  'page.review': { en: 'Review', zh: '审核' },
  'page.history': { en: 'History', zh: '历史' },
  'page.otherLanguage': { en: '中文', zh: 'English' },
  'page.theme': { en: 'Switch between light and dark', zh: '切换浅色或深色' },
  'page.shortcuts': { en: 'Keyboard shortcuts', zh: '键盘快捷键' },
  'page.back': { en: 'Back', zh: '返回' },
  'page.close': { en: 'Close', zh: '关闭' },
  'page.loading': { en: 'Loading…', zh: '正在加载…' },
  'page.more': { en: 'Show more ({n} left)', zh: '显示更多（还有 {n} 项）' },
  'page.changed': {
    en: 'What you chose has changed since it was shown, so nothing was done. Look again.',
    zh: '所选内容在显示之后有变化，因此未做任何处理。请重新查看。',
  },
  'page.noAnswer': {
    en: 'The server did not answer. Check the list before you try again.',
    zh: '服务没有应答。请先查看列表再重试。',
  },

  'outage.session': { en: 'This session has ended', zh: '会话已结束' },
  'outage.sessionWhy': {
    en: 'A review link works once, for two minutes, and only in the tab that it opens.',
    zh: '审核链接只能使用一次，两分钟内有效，且只对它打开的标签页有效。',
  },
  'outage.server': { en: 'The server has stopped', zh: '服务已停止' },
  'outage.serverWhy': {
    en: 'It stops when its MCP client closes. This page goes on by itself if it answers again.',
    zh: 'MCP 客户端关闭时服务会随之停止。如果它恢复应答，本页会自动继续。',
  },
  'outage.fault': { en: 'The queue cannot be read', zh: '无法读取队列' },
  'outage.faultWhy': {
    en: 'Nothing can be approved meanwhile. This page goes on by itself once the queue can be read.',
    zh: '在此期间无法批准任何变更。队列恢复可读后，本页会自动继续。',
  },
  'outage.fix': {
    en: 'Nothing in the queue is lost. For a new link, ask your agent to show the queue, or run:',
    zh: '队列中的内容不会丢失。要获取新链接，请让智能体显示队列，或运行：',
  },

  'keys.around': { en: 'Getting around', zh: '浏览' },
  'keys.next': { en: 'Next, previous', zh: '下一项、上一项' },
  'keys.details': { en: 'Show the exact requests', zh: '查看实际请求' },
  'keys.unfold': { en: 'Unfold a row or long text', zh: '展开条目或长文本' },
  'keys.split': { en: 'Differences, or before and after', zh: '切换差异与前后对照' },
  'keys.open': { en: 'Open in the tracker', zh: '在跟踪系统中打开' },
  'keys.filter': { en: 'Filter', zh: '筛选' },
  'keys.views': { en: 'Review, history', zh: '审核、历史' },
  'keys.pages': { en: 'Newer, older history', zh: '较新、较早的历史' },
  'keys.look': { en: 'Language, light or dark', zh: '语言、浅色或深色' },
  'keys.select': { en: 'Select this change', zh: '选择此项' },
  'keys.group': { en: 'Select its group', zh: '选择所在分组' },
  'keys.all': { en: 'Select all that match the filter', zh: '选择符合筛选的全部项' },
  'keys.approve': { en: 'Approve, or confirm a dialog', zh: '批准，或确认对话框' },
  'keys.cancel': { en: 'Cancel the selection', zh: '取消所选变更' },
  'keys.move': { en: 'Move down, up', zh: '下移、上移' },
  'keys.pull': { en: 'Pull out, or put back', zh: '移出或放回分组' },

  'history.from': { en: 'From', zh: '从' },
  'history.to': { en: 'To', zh: '到' },
  'history.outcome': { en: 'Outcome', zh: '结果' },
  'history.anyOutcome': { en: 'Any outcome', zh: '全部结果' },
  'history.search': { en: 'Key, title or tool', zh: '编号、标题或工具' },
  'history.empty': { en: 'Nothing has finished yet', zh: '还没有已结束的变更' },
  'history.emptyWhy': {
    en: 'Every change that is applied, fails or is cancelled is kept here.',
    zh: '已生效、失败或已取消的变更都会保留在这里。',
  },
  'history.range': { en: '{first}–{last} of {total}', zh: '第 {first}–{last} 项，共 {total} 项' },
  'history.newer': { en: 'Newer', zh: '较新' },
  'history.older': { en: 'Older', zh: '较早' },
} satisfies Messages;
