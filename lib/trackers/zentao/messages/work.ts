import type { Messages } from '../../../model/notes.ts';

/** Tasks, stories, builds, test cases and results. */
export const work = {
  'zentao.kind.workType': { en: 'type', zh: '类型' },
  'zentao.caseNumber': { en: 'test case #{id}', zh: '用例 #{id}' },
  'zentao.runNumber': { en: 'test run #{id}', zh: '测试单 #{id}' },
  'zentao.itsStory': { en: 'its story', zh: '相关需求' },

  'zentao.createWork': { en: 'Create a {kind} in {product}: {title}', zh: '在“{product}”中创建{kind}：{title}' },
  'zentao.startItem': { en: 'Start {item}', zh: '开始{item}' },
  'zentao.restartItem': { en: 'Resume {item}', zh: '继续{item}' },
  'zentao.logItem': { en: 'Log {hours} h on {item}', zh: '为{item} 记录 {hours} 小时工时' },
  'zentao.finishItem': { en: 'Finish {item}', zh: '完成{item}' },
  'zentao.pauseItem': { en: 'Pause {item}', zh: '暂停{item}' },
  'zentao.editTask': { en: 'Edit {item}', zh: '编辑{item}' },
  'zentao.recordResult': {
    en: 'Record test case #{id} in {run} as {result}',
    zh: '在“{run}”中将用例 #{id} 记为“{result}”',
  },

  'zentao.risk.assignTask': { en: 'Hands the task to someone else.', zh: '会更换任务的负责人。' },
  'zentao.risk.editTask': { en: "Overwrites the task's fields.", zh: '会覆盖任务的字段。' },
  'zentao.risk.closeTask': { en: "Takes the task off everyone's list.", zh: '该任务将从所有人的待处理列表中消失。' },
  'zentao.risk.reopenTask': {
    en: 'Reopens a task, and clears who ended it and when.',
    zh: '会重新激活任务，并清空完成、取消和关闭的人员及时间。',
  },

  'zentao.startsSprint': {
    en: 'ZenTao also starts the waiting sprint {name}.',
    zh: '禅道会同时启动未开始的执行“{name}”。',
  },
  'zentao.startsProject': {
    en: 'ZenTao also starts the waiting project {name}, and any waiting program above it.',
    zh: '禅道会同时启动未开始的项目“{name}”，及其所属的未开始的项目集。',
  },
  'zentao.cutsStart': { en: 'ZenTao cuts the seconds off the start time.', zh: '禅道会舍去实际开始时间的秒数。' },
  'zentao.storyStage': {
    en: 'ZenTao works out the stage of {item} anew from its tasks, unless it was set by hand.',
    zh: '禅道会根据任务的状态重新计算{item} 的所处阶段，手动设置的阶段除外。',
  },
  'zentao.stageStays': { en: 'The stage of {item} is not put back.', zh: '{item} 的所处阶段不会恢复。' },
  'zentao.confirmsDesign': {
    en: "If the task's design has changed, ZenTao takes the edit as confirming that change.",
    zh: '如果任务的相关设计有变动，禅道会把此次编辑视为已确认该变动。',
  },
  'zentao.storyMayBeActive': {
    en: 'The story is active at once, or a draft if the site requires reviews.',
    zh: '需求会直接激活；如果站点要求评审，则为草稿。',
  },
  'zentao.outsideProject': {
    en: "The project's own list will not show the {kind} until it is linked in ZenTao.",
    zh: '在禅道中关联之前，项目的列表里不会显示该{kind}。',
  },
  'zentao.caseOnMainBranch': {
    en: 'The case goes on the main branch, though its module or story is on another. It can be moved in ZenTao.',
    zh: '用例会建在主干上，尽管其模块或需求属于其他分支。可以在禅道中调整。',
  },
  'zentao.storyOutsideSprint': {
    en: 'The execution does not include {item}, and the task does not add it. It can be linked in ZenTao.',
    zh: '该执行尚未关联{item}，创建任务也不会关联它。可以在禅道中关联。',
  },
  'zentao.storyNotActive': {
    en: 'In ZenTao, {item} is not active, so it may yet change or be dropped.',
    zh: '{item} 不是激活状态，仍可能被修改或放弃。',
  },
  'zentao.caseFollowsStory': {
    en: 'ZenTao also lists the case in the projects and executions of {item}.',
    zh: '禅道会同时将该用例关联到{item} 所在的项目和执行。',
  },
  'zentao.pastSprint': {
    en: 'The deadline is after the execution ends on {end}.',
    zh: '截止日期晚于执行的结束日期 {end}。',
  },
  'zentao.startsRun': {
    en: 'ZenTao also sets the test run {name} to in progress, as of today.',
    zh: '禅道会同时把测试单“{name}”设为进行中，开始日期为今天。',
  },
  'zentao.becomesLatest': {
    en: "It becomes the case's latest result. Earlier ones stay.",
    zh: '它将成为该用例的最新结果，以往的结果会保留。',
  },
  'zentao.backByEditing': {
    en: 'The history shows this as an edit. A sprint or project that was started is not put back.',
    zh: '历史记录中会显示为一次编辑。已启动的执行和项目不会恢复。',
  },

  'zentao.notForKind': {
    en: 'A {kind} does not take {names}. Besides title and description, it takes: {takes}.',
    zh: '{kind}不支持 {names}。除标题和描述外，可用的参数有：{takes}。',
  },
  'zentao.needsExecution': {
    en: 'It needs an unfinished execution. {choices}',
    zh: '须指定一个未结束的执行。{choices}',
  },
  'zentao.otherProductsStory': { en: 'The product of {item} is not {product}.', zh: '{item} 不属于产品“{product}”。' },
  'zentao.notPlainStory': {
    en: 'In ZenTao, {item} is a requirement. Tasks and cases belong to the stories that it is split into.',
    zh: '{item} 是用户需求或业务需求。任务和用例应关联由它细分出的研发需求。',
  },
  'zentao.badDeadline': { en: 'The deadline {day} is not a real day.', zh: '截止日期 {day} 不存在。' },
  'zentao.storyNeedsText': { en: 'A story needs a description.', zh: '需求必须填写描述。' },
  'zentao.storyNeedsReviewer': {
    en: 'This ZenTao version creates a story only with a reviewer.',
    zh: '此版本的禅道创建需求时必须指定评审人。',
  },
  'zentao.buildNameUsed': { en: 'Build #{id} already has the name "{name}".', zh: '版本 #{id} 已使用名称“{name}”。' },
  'zentao.noBranches': { en: '{product} has no branches.', zh: '产品“{product}”没有分支。' },
  'zentao.needsBranch': {
    en: "The build needs a branch that the execution's project is on, by name or id; 0 is the main one. {choices}",
    zh: '须用名称或编号指定该执行所属项目关联的分支，0 表示主干。{choices}',
  },
  'zentao.caseNeedsSteps': {
    en: 'A test case needs steps, and none may be blank.',
    zh: '用例必须有步骤，且步骤不能为空。',
  },
  'zentao.notInRun': {
    en: 'Test case #{id} is not in test run #{run}. It can be linked in ZenTao.',
    zh: '用例 #{id} 不在测试单 #{run} 中。可以在禅道中关联。',
  },
  'zentao.runClosed': { en: 'Test run #{run} is closed.', zh: '测试单 #{run} 已关闭。' },
  'zentao.caseChanged': {
    en: 'Test case #{id} has changed since it was linked to test run #{run}. Confirm the change in ZenTao first.',
    zh: '用例 #{id} 在关联到测试单 #{run} 之后有变动，请先在禅道中确认。',
  },
  'zentao.everyStep': {
    en: 'Test case #{id} needs one result for each step, in order: {count} in all.',
    zh: '用例 #{id} 的每个步骤都须按顺序给出结果，共 {count} 个。',
  },
  'zentao.nothingRun': {
    en: 'With every step skipped, ZenTao would record the case as passed.',
    zh: '所有步骤都忽略时，禅道会将用例记为通过。',
  },
  'zentao.noHoursOn': {
    en: 'There are no hours yet on {item}, so finishing it needs hours.',
    zh: '{item} 尚无消耗，完成时须填写工时。',
  },
  'zentao.needsLeft': {
    en: 'For this, {item} needs hours left: give left above 0.',
    zh: '此操作要求{item} 的预计剩余（left）大于 0。',
  },
  'zentao.doneHasNoLeft': {
    en: 'Since {item} is done, it has no hours left. Reopen it first.',
    zh: '{item} 已完成，不能有预计剩余。请先激活。',
  },
  'zentao.taskUnchanged': { en: 'That would change nothing on {item}.', zh: '此操作不会改变{item} 的任何内容。' },
  'zentao.noTaskEdit': {
    en: 'No way is known to edit a task on ZenTao {version} without losing some of its fields. It can be edited on its page.',
    zh: '在禅道 {version} 上，没有已知的方式能编辑任务而不丢失字段。可以在任务页面中编辑。',
  },
  'zentao.noUndo.work': {
    en: 'A new task, story, build or test case cannot be taken back without deleting it. It can be closed or removed in ZenTao.',
    zh: '不删除就无法撤销新建的任务、需求、版本或用例。可以在禅道中关闭或删除。',
  },
  'zentao.noUndo.result': {
    en: 'A result cannot be taken back without deleting it. A newer result can correct it.',
    zh: '不删除就无法撤销执行结果。可以再记录一次结果来更正。',
  },
  'zentao.noUndo.cancelled': {
    en: 'Putting {item} back to cancelled would hand it to its creator. It can be reopened.',
    zh: '将{item} 恢复为已取消会把它指派给创建者。可以重新激活。',
  },

  'zentao.repeatedWorkTitle': {
    en: 'Another {kind} with this title was lately proposed here. Within 30 seconds of that one, this ZenTao may make no second.',
    zh: '此处最近已提议过同名{kind}。若与其间隔不足 30 秒，此版本的禅道可能不会再新建。',
  },
  'zentao.workSeen': {
    en: 'The {kind} #{id} is new, and was created by this account.',
    zh: '此账号新建了{kind} #{id}。',
  },
  'zentao.noNewWork': {
    en: 'No {kind} with this title by this account has appeared since it was sent.',
    zh: '发送之后，没有出现此账号创建的同名{kind}。',
  },
  'zentao.similarWork': {
    en: 'This account has since created some that may be it: {ids}.',
    zh: '此后该账号创建了相似的条目，可能就是它：{ids}。',
  },
  'zentao.workUnseen': {
    en: 'ZenTao answered with {kind} #{id}, but does not show it to this account.',
    zh: '禅道返回了{kind} #{id}，但此账号查看不到它。',
  },
  'zentao.earlierWork': {
    en: 'ZenTao made no new {kind}. It answered with #{id}, which had just been created under the same title.',
    zh: '禅道没有新建{kind}，而是返回了刚创建的同名条目 #{id}。',
  },
  'zentao.notThatWork': {
    en: 'It is not a {kind} with this title that this account created here since it was sent.',
    zh: '它不是发送之后此账号在此处创建的同名{kind}。',
  },
  'zentao.listHidden': {
    en: 'ZenTao does not show this account the list that the new {kind} would be in.',
    zh: '禅道没有向此账号显示新{kind}所在的列表。',
  },
  'zentao.resultSeen': {
    en: 'The case has this result by this account, from {time}.',
    zh: '该用例有此账号于 {time} 记录的这条结果。',
  },
  'zentao.noResult': {
    en: 'No result by this account has appeared in this run since it was sent.',
    zh: '发送之后，此测试单中没有出现此账号记录的结果。',
  },
  'zentao.otherResult': {
    en: 'This account has since recorded a result for the case, but not as proposed.',
    zh: '此后该账号为该用例记录了结果，但与提议不一致。',
  },
  'zentao.resultsHidden': {
    en: "ZenTao does not show this account the case's results.",
    zh: '禅道没有向此账号显示该用例的执行结果。',
  },
} satisfies Messages;
