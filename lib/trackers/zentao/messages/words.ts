import type { Messages } from '../../../model/notes.ts';

type Pairs = Record<string, [en: string, zh: string]>;

const FIELDS: Pairs = {
  title: ['Title', '标题'],
  steps: ['Steps to reproduce', '重现步骤'],
  status: ['Status', '状态'],
  severity: ['Severity', '严重程度'],
  pri: ['Priority', '优先级'],
  type: ['Type', 'Bug类型'],
  module: ['Module', '所属模块'],
  execution: ['Execution', '所属执行'],
  confirmed: ['Confirmed', '是否确认'],
  assignedTo: ['Assignee', '指派给'],
  mailto: ['Copy to', '抄送给'],
  deadline: ['Deadline', '截止日期'],
  openedBuild: ['Affected builds', '影响版本'],
  resolution: ['Resolution', '解决方案'],
  resolvedBuild: ['Resolved in build', '解决版本'],
  resolvedBy: ['Resolved by', '解决者'],
  duplicateBug: ['Duplicate of', '重复Bug'],
  branch: ['Branch', '所属分支'],
  project: ['Project', '所属项目'],
  testtask: ['Test run', '测试单'],
  plan: ['Plan', '所属计划'],
  story: ['Story', '相关需求'],
  task: ['Task', '相关任务'],
  case: ['Test case', '相关用例'],
  toStory: ['Became story', '转需求'],
  toTask: ['Became task', '转任务'],
  files: ['Attachments', '附件'],
  keywords: ['Keywords', '关键词'],
  os: ['Operating system', '操作系统'],
  browser: ['Browser', '浏览器'],
  hoursAdded: ['Hours added', '本次消耗'],
  consumed: ['Hours spent', '总计消耗'],
  left: ['Hours left', '预计剩余'],
  realStarted: ['Started', '实际开始'],
  startedAt: ['Started (site time)', '实际开始'],
  finishedAt: ['Finished (site time)', '实际完成'],
  workDate: ['Day worked', '日期'],
  desc: ['Description', '描述'],
  description: ['Description', '描述'],
  acceptance: ['Acceptance criteria', '验收标准'],
  taskType: ['Type', '任务类型'],
  caseType: ['Type', '用例类型'],
  category: ['Category', '类别'],
  estimate: ['Estimate (hours)', '预计工时'],
  estStarted: ['Planned start', '预计开始'],
  finishedBy: ['Finished by', '完成者'],
  finishedDate: ['Finished', '实际完成'],
  canceledBy: ['Cancelled by', '取消者'],
  canceledDate: ['Cancelled', '取消时间'],
  closedBy: ['Closed by', '关闭者'],
  closedDate: ['Closed', '关闭时间'],
  closedReason: ['Reason for closing', '关闭原因'],
  reviewer: ['Reviewer', '评审人'],
  builder: ['Built by', '构建者'],
  buildDate: ['Build date', '打包日期'],
  precondition: ['Precondition', '前置条件'],
  caseSteps: ['Steps', '用例步骤'],
  run: ['Test run', '测试单'],
  result: ['Result', '测试结果'],
  stepResults: ['Results by step', '各步骤结果'],
  'steps.pass': ['Steps passed', '通过的步骤'],
  'steps.fail': ['Steps failed', '失败的步骤'],
  'steps.blocked': ['Steps blocked', '阻塞的步骤'],
  'steps.n/a': ['Steps not run', '忽略的步骤'],
  comment: ['Comment', '备注'],
};

const TRUNK: Pairs = { trunk: ['trunk', '主干'] };

const VALUES: Record<string, Pairs> = {
  status: {
    active: ['active', '激活'],
    resolved: ['resolved', '已解决'],
    closed: ['closed', '已关闭'],
    wait: ['waiting', '未开始'],
    doing: ['in progress', '进行中'],
    done: ['done', '已完成'],
    pause: ['paused', '已暂停'],
    cancel: ['cancelled', '已取消'],
    draft: ['draft', '草稿'],
    reviewing: ['in review', '评审中'],
    changing: ['changing', '变更中'],
  },
  resolution: {
    fixed: ['fixed', '已解决'],
    notrepro: ['not reproducible', '无法重现'],
    duplicate: ['duplicate', '重复Bug'],
    bydesign: ['by design', '设计如此'],
    willnotfix: ["won't fix", '不予解决'],
    tostory: ['converted to a story', '转为研发需求'],
    external: ['external cause', '外部原因'],
    postponed: ['postponed', '延期处理'],
  },
  type: {
    codeerror: ['code error', '代码错误'],
    config: ['configuration', '配置相关'],
    install: ['installation', '安装部署'],
    security: ['security', '安全相关'],
    performance: ['performance', '性能问题'],
    standard: ['standards', '标准规范'],
    automation: ['test script', '测试脚本'],
    designdefect: ['design defect', '设计缺陷'],
    codeimprovement: ['code improvement', '代码改进'],
    others: ['other', '其他'],
  },
  taskType: {
    design: ['design', '设计'],
    devel: ['development', '开发'],
    request: ['requirements', '需求'],
    test: ['testing', '测试'],
    study: ['research', '研究'],
    discuss: ['discussion', '讨论'],
    ui: ['interface', '界面'],
    affair: ['administration', '事务'],
    misc: ['other', '其他'],
  },
  caseType: {
    unit: ['unit', '单元测试'],
    interface: ['interface', '接口测试'],
    feature: ['feature', '功能测试'],
    install: ['installation', '安装部署'],
    config: ['configuration', '配置相关'],
    performance: ['performance', '性能测试'],
    security: ['security', '安全相关'],
    other: ['other', '其他'],
  },
  category: {
    feature: ['feature', '功能'],
    interface: ['interface', '接口'],
    performance: ['performance', '性能'],
    safe: ['security', '安全'],
    experience: ['experience', '体验'],
    improve: ['improvement', '改进'],
    other: ['other', '其他'],
  },
  result: {
    pass: ['passed', '通过'],
    fail: ['failed', '失败'],
    blocked: ['blocked', '阻塞'],
  },
  closedReason: {
    done: ['done', '已完成'],
    cancel: ['cancelled', '已取消'],
  },
  confirmed: { yes: ['yes', '已确认'], no: ['no', '未确认'] },
  openedBuild: TRUNK,
  resolvedBuild: TRUNK,
};

export const stockOptions = (field: string) =>
  Object.entries(VALUES[field] ?? {}).map(([id, [, name]]) => ({ id, name }));

export const STOCK_TYPES = stockOptions('type');

const LEVELS = ['1', '2', '3', '4'];

/** For a site that does not tell its own. */
export const STOCK_LISTS = {
  resolution: Object.keys(VALUES.resolution ?? {}),
  severity: LEVELS,
  pri: LEVELS,
  os: 'all windows win11 win10 win8 win7 winxp osx android ios linux ubuntu chromeos fedora unix others'.split(' '),
  browser: 'all chrome edge ie ie11 ie10 ie9 ie8 firefox opera safari 360 qq other'.split(' '),
};

function coded(prefix: string, pairs: Pairs): Messages {
  return Object.fromEntries(Object.entries(pairs).map(([key, [en, zh]]) => [`zentao.${prefix}.${key}`, { en, zh }]));
}

/** `zentao.field.<field>` and `zentao.value.<field>.<value>`, in ZenTao's own Chinese terms. */
export const words: Messages = Object.assign(
  coded('field', FIELDS),
  ...Object.entries(VALUES).map(([field, pairs]) => coded(`value.${field}`, pairs)),
);
