import { timeNote } from '../../../model/notes.ts';
import type { Expectations } from '../expectation.ts';
import { note } from '../messages.ts';
import type { Worklog } from '../types.ts';
import { comparable, hoursOf, linkTo, valuesOf } from '../values.ts';
import { type Check, candidatesIn, type Findings, newestId, type Scene } from './check.ts';

export const worklogCheck: Check<Expectations['worklog']> = {
  prepare: async (_, { reader, issueId }) => ({ baseline: { newest: newestId(await reader.worklogs(issueId)) } }),

  async inspect({ started, seconds, comment }, scene, record) {
    const candidates = candidatesIn(await scene.reader.worklogs(scene.issueId), record, scene.account);
    const isAsSent = (worklog: Worklog) =>
      (seconds === undefined || worklog.timeSpentSeconds === seconds) &&
      Math.abs(Date.parse(worklog.started) - Date.parse(started)) < 60_000 &&
      comparable(worklog.comment) === comparable(comment);
    const found = candidates.find(isAsSent) ?? candidates[0];
    if (!found) return { finding: 'not_applied', notes: [note('jira.worklogMissing')] };
    const values = { spent: hoursOf(found.timeSpentSeconds ?? 0), time: timeNote(found.created) };
    if (!isAsSent(found))
      return { finding: record.receipt ? 'partial' : 'unknown', notes: [note('jira.worklogDiffers', values)] };
    // Long after a lost reply, the estimate may be a colleague's.
    const wrote = record.receipt && { timeestimate: valuesOf(await scene.issue).timeestimate ?? null };
    return {
      finding: 'applied',
      notes: [note('jira.worklogSeen', values)],
      wrote,
      intended: ['timespent', 'timeestimate'],
    };
  },
};

export const attachmentCheck: Check<Expectations['attachment']> = {
  prepare: async (_, { issue }) => ({ baseline: { newest: newestId((await issue).fields.attachment) } }),

  async inspect({ name, size }, { issue, account }, record) {
    const files = (await issue).fields.attachment;
    if (!files) return hidden('attachment');
    const candidates = candidatesIn(files, record, account);
    const exact = candidates.find((file) => file.filename.normalize() === name.normalize() && file.size === size);
    const found = exact ?? candidates[0];
    if (!found) return { finding: 'not_applied', notes: [note('jira.fileMissing', { name })] };
    const values = { name: found.filename, size: found.size, time: timeNote(found.created) };
    if (exact) return { finding: 'applied', notes: [note('jira.fileSeen', values)] };
    return { finding: record.receipt ? 'partial' : 'unknown', notes: [note('jira.fileDiffers', values)] };
  },
};

export const linkCheck: Check<Expectations['link']> = {
  async prepare(expected, scene) {
    // The other issue may have been moved out of scope, or deleted.
    const other = 'id' in expected.other && scene.reader.issue(expected.other.id, ['summary']);
    const [link] = await Promise.all([findLink(expected, scene), other]);
    return { skip: link && note('jira.linkExists') };
  },

  async inspect(expected, scene) {
    if (!(await scene.issue).fields.issuelinks) return hidden('issuelinks');
    const link = await findLink(expected, scene);
    return link
      ? { finding: 'applied', notes: [note('jira.linkSeen')] }
      : { finding: 'not_applied', notes: [note('jira.linkMissing')] };
  },
};

/** A field configuration can hide a list from the issue, and Jira still adds to it. */
function hidden(field: 'attachment' | 'issuelinks'): Findings {
  return { finding: 'unknown', notes: [note('jira.fieldHidden', { field: note(`jira.field.${field}`) })] };
}

async function findLink({ typeId, relation, other }: Expectations['link'], { issue, records }: Scene) {
  const otherId = 'id' in other ? other.id : records[other.createdBy]?.created?.id;
  return linkTo(await issue, { typeId, relation, otherId });
}
