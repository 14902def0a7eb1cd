import { decodeXML } from 'entities/decode';
import type { components } from '../../../../generated/zentao/api.ts';
import { clip, jsonBytes, REPLY_BUDGET, table } from '../../shared/reply.ts';
import type { Reader } from '../client/reader.ts';
import { unlessHidden } from '../client/replies.ts';
import { accountOf, hanging, isSet, numberOf } from '../lookup/values.ts';
import { note } from '../messages.ts';
import { withMarksQuoted } from './content.ts';
import { minuteOf } from './days.ts';
import { pageOf } from './lists.ts';

type Schemas = components['schemas'];

const MOST_RESULTS = 10;
const TEXT_BYTES = 1500;
const RESULTS_BUDGET = 6000;

const brief = (text: string) => clip(withMarksQuoted(text), TEXT_BYTES, () => "ZenTao's page has the rest");
/** A case's texts are plain, and HTML-escaped on every version. */
const plain = (text = '') => brief(decodeXML(text));

/** Some lists give the id as `case_13`, and a run's give that of their own row. */
export const caseIdOf = (row: Schemas['Case']) => numberOf(row.case) ?? Number(`${row.id}`.replace('case_', ''));

export function caseRow(row: Schemas['Case'], timeZone: string | undefined) {
  return {
    id: caseIdOf(row),
    title: row.title,
    pri: numberOf(row.pri),
    story: numberOf(row.story),
    assignedTo: accountOf(row.assignedTo),
    result: row.lastRunResult,
    runBy: accountOf(row.lastRunner),
    runAt: minuteOf(row.lastRunDate, timeZone),
  };
}

/** `offset` pages the steps. */
export async function caseDetail(reader: Reader<'getCase' | 'listResults' | 'getMe'>, id: number, offset?: number) {
  const what = note('zentao.caseNumber', { id });
  const found = await reader.json('getCase', { params: { id } }, what);
  reader.scope.assert(found.product, what);
  const results = (await reader.json('listResults', { params: { id } }, what).catch(unlessHidden))?.results;
  const head = {
    ...caseRow(found, await reader.timeZone()),
    deleted: isSet(found.deleted) || undefined,
    product: numberOf(found.product),
    type: found.type,
    status: found.status,
    precondition: plain(found.precondition),
    results: results ? resultsOf(results) : 'This account may not see them',
  };
  const steps = (found.steps ?? []).map(({ type, desc, expect }, index) => ({
    step: index + 1,
    desc: plain(desc),
    expect: plain(expect),
    isHeading: type === 'group' || undefined,
  }));
  return { ...head, steps: pageOf(steps, offset, REPLY_BUDGET - jsonBytes(head)) };
}

/** Newest first, each with the steps that did not simply pass. */
function resultsOf(results: Schemas['CaseResult'][]) {
  const latest = results.toSorted((a, b) => Number(b.id) - Number(a.id)).slice(0, MOST_RESULTS);
  const records = latest.map(({ date, lastRunner, caseResult, task, stepResults = [] }) => {
    const remarks = stepResults.flatMap(({ result, real }, index) =>
      real || (result && result !== 'pass')
        ? `${index + 1} ${result}${real ? `: ${hanging(decodeXML(real))}` : ''}`
        : [],
    );
    const steps = brief(remarks.join('\n'));
    return { time: date?.slice(0, 16), account: lastRunner, result: caseResult, run: numberOf(task), steps };
  });
  const { next, ...page } = table(records, { total: results.length, budget: RESULTS_BUDGET });
  return { ...page, leftOut: next && `The oldest ${page.total - next}` };
}
