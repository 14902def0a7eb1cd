import type { Messages } from '../../../model/notes.ts';

/** What other notes speak of. */
export const things = {
  'zentao.bug': { en: 'bug #{id}', zh: 'Bug #{id}' },
  'zentao.task': { en: 'task #{id}', zh: '任务 #{id}' },
  'zentao.story': { en: 'story #{id}', zh: '需求 #{id}' },
  'zentao.newItem': { en: 'the new {kind} "{title}"', zh: '新{kind}“{title}”' },
  'zentao.empty': { en: 'empty', zh: '空' },
  'zentao.product': { en: 'product {id}', zh: '产品 {id}' },
  'zentao.execution': { en: 'execution {id}', zh: '执行 {id}' },
  'zentao.file': { en: 'file {id}', zh: '文件 {id}' },
  'zentao.account': { en: 'the account {account}', zh: '账号 {account}' },

  'zentao.the.signIn': { en: 'signing in', zh: '登录' },
  'zentao.the.settings': { en: "the site's settings", zh: '站点设置' },
  'zentao.the.profile': { en: 'your profile', zh: '个人资料' },
  'zentao.the.work': { en: 'your work', zh: '我的待处理' },
  'zentao.the.myBugs': { en: 'your bugs', zh: '我的 Bug' },
  'zentao.the.people': { en: 'the list of people', zh: '用户列表' },
  'zentao.the.products': { en: 'the list of products', zh: '产品列表' },
  'zentao.the.bugForm': { en: 'the bug form', zh: 'Bug 表单' },
  'zentao.the.builds': { en: 'builds', zh: '版本列表' },
  'zentao.the.bugs': { en: 'the bugs of product {id}', zh: '产品 {id} 的 Bug' },
  'zentao.the.modules': { en: 'the modules of product {id}', zh: '产品 {id} 的模块' },
  'zentao.the.projects': { en: 'the projects of product {id}', zh: '产品 {id} 的项目' },
  'zentao.the.executions': { en: 'the executions of project {id}', zh: '项目 {id} 的执行' },

  'zentao.kind.bug': { en: 'bug', zh: 'Bug' },
  'zentao.kind.task': { en: 'task', zh: '任务' },
  'zentao.kind.story': { en: 'story', zh: '需求' },
  'zentao.kind.product': { en: 'product', zh: '产品' },
  'zentao.kind.person': { en: 'person', zh: '用户' },
  'zentao.kind.build': { en: 'build', zh: '版本' },
  'zentao.kind.module': { en: 'module', zh: '模块' },
  'zentao.kind.execution': { en: 'execution', zh: '执行' },
  'zentao.kind.type': { en: 'bug type', zh: 'Bug类型' },
} satisfies Messages;
