import type { Messages } from '../../../model/notes.ts';

/** Editing bugs, attaching files, and what customised or older sites refuse. */
export const bugs = {
  'zentao.editItem': { en: 'Edit {item}', zh: '编辑 {item}' },
  'zentao.attach': { en: 'Attach {name}', zh: '添加附件 {name}' },
  'zentao.attachTo': { en: 'Attach files to {item}', zh: '为 {item} 添加附件' },
  'zentao.attachesQuietly': {
    en: 'The files join the attachments. ZenTao writes no history entry for them.',
    zh: '文件会加入附件列表，禅道不会为此留下历史记录。',
  },
  'zentao.attachesByEdit': {
    en: "The files join the attachments through the bug's edit form, so the history shows an edit for each.",
    zh: '文件通过 Bug 的编辑表单加入附件列表，每个文件都会在历史记录中留下一次编辑。',
  },
  'zentao.filesStay': { en: 'The files stay, since nothing is deleted.', zh: '附件会保留，因为不会删除任何内容。' },
  'zentao.dropsImages': {
    en: 'Images that the steps will no longer show: {count}.',
    zh: '重现步骤中有 {count} 张图片将不再显示。',
  },
  'zentao.mayUnlink': {
    en: 'ZenTao may drop the link to {item}, which is deleted or hidden from this account.',
    zh: '{item} 已删除或对此账号不可见，禅道可能会取消与它的关联。',
  },
  'zentao.joinsBuild': {
    en: "ZenTao also lists the bug in that build and its release. A bug with no test run may get the build's latest.",
    zh: '禅道会同时把该 Bug 关联到此版本及其发布。如果 Bug 尚无测试单，可能会关联此版本最新的测试单。',
  },
  'zentao.relinked': {
    en: '{field} has been changed since the edit was queued, and the edit could drop the new link.',
    zh: '{field}在此次编辑排队后已被修改，编辑可能会取消新的关联。',
  },
  'zentao.linksLatest': {
    en: "The link is to the story's latest version, so the bug no longer shows that the story has changed.",
    zh: '将关联需求的最新版本，该 Bug 不再提示需求变动。',
  },
  'zentao.redatesClosed': {
    en: 'Editing a closed bug sets its date of assignment to now.',
    zh: '编辑已关闭的 Bug 会把指派日期更新为当前时间。',
  },
  'zentao.dropsConversion': {
    en: 'ZenTao drops the link to the story or task that the bug became. It cannot be put back.',
    zh: '禅道会清除该 Bug 与所转需求或任务的关联，且无法恢复。',
  },
  'zentao.mayBeFiltered': {
    en: 'This goes through a web form, where ZenTao may space out or widen words in a text that has "<script", "<iframe", "<?" or "javascript:".',
    zh: '此内容通过网页表单提交，若其中含有“<script”“<iframe”“<?”或“javascript:”，禅道可能给部分单词插入空格或改为全角。',
  },
  'zentao.mayDrop': {
    en: 'This ZenTao version is untested, and may drop: {fields}.',
    zh: '此版本的禅道未经测试，可能丢弃：{fields}。',
  },
  'zentao.repeatedTitle': {
    en: 'Another bug with this title was lately reported or proposed in the product. Within 30 seconds of that one, this ZenTao makes no second bug.',
    zh: '该产品最近已有人提交或提议过同名 Bug。若与其间隔不足 30 秒，此版本的禅道不会再新建。',
  },
  'zentao.getsTemplate': {
    en: 'With no steps given, ZenTao fills in its empty template.',
    zh: '未填写重现步骤，禅道会填入空白模板。',
  },
  'zentao.wasFiltered': {
    en: "ZenTao's filter against scripts did that.",
    zh: '这是禅道的脚本过滤器所致。',
  },
  'zentao.likelyRequired': {
    en: 'ZenTao gave no reason. Most likely the site requires a field that was left out, such as the module or the deadline.',
    zh: '禅道没有说明原因，很可能是缺少站点要求的必填项，例如所属模块或截止日期。',
  },
  'zentao.fileSeen': { en: '{name} is attached, as file {id}.', zh: '{name} 已添加为附件（文件 {id}）。' },
  'zentao.fileUnseen': { en: '{name} has not appeared among the attachments.', zh: '附件中没有出现 {name}。' },
  'zentao.numbered': { en: '{kind} #{id}', zh: '{kind} #{id}' },
  'zentao.kind.case': { en: 'test case', zh: '用例' },
  'zentao.kind.plan': { en: 'plan', zh: '计划' },
  'zentao.kind.testtask': { en: 'test run', zh: '测试单' },
  'zentao.kind.resolution': { en: 'resolution', zh: '解决方案' },
  'zentao.kind.severity': { en: 'severity', zh: '严重程度' },
  'zentao.kind.pri': { en: 'priority', zh: '优先级' },
  'zentao.kind.os': { en: 'operating system', zh: '操作系统' },
  'zentao.kind.browser': { en: 'browser', zh: '浏览器' },
  'zentao.formsBarred': {
    en: 'This ZenTao can do that only through its web pages, and something such as single sign-on keeps the token from them. Its administrator can let it through.',
    zh: '此禅道只能通过网页完成该操作，但令牌被单点登录等机制拦截。请联系管理员放行。',
  },
  'zentao.noPreferences': {
    en: 'This ZenTao ignores web forms until the account has saved its preferences. Sign in to ZenTao in a browser once, and save them.',
    zh: '账号保存个性化设置之前，此禅道会忽略网页表单。请先在浏览器中登录禅道并保存一次。',
  },
  'zentao.noBugActions': {
    en: 'The API of ZenTao {version} cannot change a bug. It can from 17.0 on.',
    zh: '禅道 {version} 的 API 无法修改 Bug，17.0 起才支持。',
  },
  'zentao.noTaskReopening': {
    en: 'The API of ZenTao {version} cannot reopen a task. It can from 17.0 on.',
    zh: '禅道 {version} 的 API 无法激活任务，17.0 起才支持。',
  },
  'zentao.cannotEdit': {
    en: 'On ZenTao {version}, no way is known to edit a bug without losing some of its fields.',
    zh: '在禅道 {version} 上，没有已知的方法能编辑 Bug 而不丢失字段。',
  },
  'zentao.cannotAttach': {
    en: 'On ZenTao {version}, no way is known to attach a file to a {kind} safely.',
    zh: '在禅道 {version} 上，没有已知的方法能安全地为{kind}添加附件。',
  },
  'zentao.noEditForm': {
    en: 'ZenTao did not open the edit form of {item} for this account.',
    zh: '禅道没有为此账号打开 {item} 的编辑表单。',
  },
  'zentao.editAssigns': {
    en: 'The bug is resolved and with nobody, so any edit would also hand it to its reporter. Assign it first.',
    zh: '该 Bug 已解决且无人负责，任何编辑都会同时把它指派给创建者。请先指派。',
  },
  'zentao.editFilters': {
    en: "{field} would have to be sent again, and ZenTao's filter against scripts could alter it.",
    zh: '{field}需要重新提交，而禅道的脚本过滤器可能改动其内容。',
  },
  'zentao.editedTwice': { en: '{field} is changed in more than one way.', zh: '{field}被以多种方式同时修改。' },
  'zentao.nothingToEdit': { en: 'That would change nothing in {item}.', zh: '这不会对 {item} 作任何修改。' },
  'zentao.findCount': {
    en: '"{find}" occurs {count} times in the steps, and must occur exactly once.',
    zh: '“{find}”在重现步骤中出现了 {count} 次，必须恰好出现一次。',
  },
  'zentao.readOnly': {
    en: 'This site keeps {place} read-only, since it is closed.',
    zh: '{place} 已关闭，此站点将其设为只读。',
  },
  'zentao.required': { en: 'This site requires: {fields}.', zh: '此站点要求填写：{fields}。' },
  'zentao.goesToDeleted': {
    en: 'ZenTao would hand {item} to {person}, whose account is deleted. {choices}',
    zh: '禅道会把 {item} 指派给 {person}，但该账号已被删除。{choices}',
  },
  'zentao.ofOtherProduct': { en: 'Product {product} does not have {item}.', zh: '{item} 不属于产品 {product}。' },
  'zentao.otherBranch': { en: '{name} is on another branch than the bug.', zh: '{name} 与该 Bug 不在同一分支。' },
  'zentao.severalBranches': {
    en: 'A bug is on one branch, and these are not: {names}.',
    zh: '一个 Bug 只能属于一个分支，而以下各项不在同一分支：{names}。',
  },
  'zentao.keywordLines': { en: 'The keywords must be one line of text.', zh: '关键词必须是一行文字。' },
  'zentao.lineTooLong': {
    en: '{field} is over {limit} characters once ZenTao escapes it.',
    zh: '{field}经禅道转义后超过 {limit} 个字符。',
  },
  'zentao.emptyFile': { en: '{path} is empty, and ZenTao keeps no empty file.', zh: '{path} 是空文件，禅道不会保存。' },
  'zentao.badFileName': {
    en: 'ZenTao drops or renames a file whose name has <, >, : or ", as {path} does.',
    zh: '文件名含有 <、>、: 或 " 时禅道会丢弃或改名：{path}。',
  },
  'zentao.noUndo.file': {
    en: 'A file cannot be taken back without deleting it. A comment can say that it is wrong.',
    zh: '不删除就无法撤销附件。可以添加备注说明。',
  },
} satisfies Messages;
