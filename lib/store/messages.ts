import { type Messages, notesFrom } from '../model/notes.ts';

export const storeMessages = {
  'store.unusable': { en: 'Cannot use {file}: {detail}. {advice}', zh: '无法使用 {file}（{detail}）。{advice}' },
  'store.noSqlite': {
    en: 'SQLite did not load ({detail}). Install ticketgate again with the Node that runs it ({node}). Before Node 22.14, that needs install scripts, and either access to GitHub or Python and a C++ compiler.',
    zh: 'SQLite 未能加载（{detail}）。请用运行 ticketgate 的 Node（{node}）重新安装。Node 低于 22.14 时，需允许安装脚本，并能访问 GitHub 或装有 Python 和 C++ 编译器。',
  },
  'store.busy': { en: 'Another program is holding it; try again.', zh: '其他程序正在占用它，请稍后重试。' },
  'store.damaged': {
    en: 'It is damaged, and was left as it is. Its owner should restore it or move it aside.',
    zh: '文件已损坏，未做任何改动。请从备份恢复，或把它移到别处。',
  },
  'store.full': {
    en: 'The disk is full or failing. Its owner should free some space, or check it.',
    zh: '磁盘已满或出现故障。请清理空间或检查磁盘。',
  },
  'store.unwritable': {
    en: 'Its owner should make it and its directory writable, or set TICKETGATE_DATA_DIR.',
    zh: '请确保该文件及其目录可写，或设置 TICKETGATE_DATA_DIR。',
  },
  'store.gone': {
    en: '{file} was deleted or replaced while this server ran, so nothing is queued or sent. Restart the server.',
    zh: '{file} 在服务运行期间被删除或替换，因此无法排队或发送。请重启服务。',
  },
  'store.newer': {
    en: '{file} was written by a newer ticketgate (schema {found}; this one reads up to {known}) and was left as it is. Its owner should upgrade ticketgate.',
    zh: '{file} 由更新版本的 ticketgate 写入（结构版本 {found}，本程序最高支持 {known}），未做任何改动。请升级 ticketgate。',
  },
} satisfies Messages;

export const note = notesFrom(storeMessages);
