import { expect, test } from 'vitest';
import { jiraView, zentaoView } from '../../bin/demo/item-pages.ts';
import { eventually, inBrowser } from '../support/browser.ts';
import { jiraSteps, zentaoSteps } from '../support/every-write.ts';

const queueAll = async ({ agent, jira, zentao }) => [
  ...(await agent.plan('发布', jiraSteps(jira.tracker))),
  ...(await agent.plan('禅道', zentaoSteps(zentao.tracker), 'queuePlan')),
];

inBrowser(
  (open) => {
    test('each kind of write is counted, shown and edited in Chinese, and has a page in the demo', async () => {
      const scene = await open(queueAll, { viewport: { width: 1100, height: 12_000 } });
      const { page, ids, card, button, press, review, approve, jira, zentao } = scene;
      expect(await page.locator('.counts > strong').first().innerText()).toMatch(/^11 项变更，涉及/);
      const counts = (await page.locator('.counts').allInnerTexts()).join();
      for (const kind of ['修改评论', '修改工时', '网页链接', '调整排序', '版本发布', '完成冲刺', '附件', '测试结果'])
        expect(counts).toContain(kind);
      expect(counts).not.toMatch(/其他变更|移动/);
      const made = await page.locator('.badge.type').allInnerTexts();
      expect(made).toEqual(['版本', '冲刺', '任务', '需求', '版本', '用例']);

      await press('s');
      for (const id of ids) await button('edit.button', {}, card(id)).dispatchEvent('click');
      await eventually(() => page.locator('.editor:not(:has(> .nothing))').count()).toBe(ids.length);
      const labels = await page.locator('.fields dt, .entry > span').allInnerTexts();
      expect(labels.filter((label) => /[a-z]/i.test(label.replace('Bug', '')))).toEqual([]);
      expect(await page.locator('.lines').innerText()).not.toMatch(/released|future|active|devel|feature|pass|fail/);
      const offered = (sentence) =>
        page.locator('.card', { hasText: sentence }).locator('.entry > span').allInnerTexts();
      expect(await offered('创建版本：')).toEqual(['标题', '所属执行', '描述', '所属分支']);
      expect(await offered('创建需求：')).toContain('类别');
      expect(await offered('暂停任务')).toEqual(['备注']);
      expect(await offered('下的评论')).toEqual(['评论']);

      await approve();
      await eventually(async () => (await review.history({ state: 'success' })).total).toBe(ids.length);
      for (const { connection, target, steps } of (await review.history()).items) {
        const viewOf = (url) =>
          connection.tracker === 'jira' ? jiraView(jira.tracker, url) : zentaoView(zentao.tracker, url);
        for (const url of [target.url, ...steps.flatMap(({ created }) => created?.url ?? [])])
          expect(viewOf(new URL(url)), url).toBeDefined();
      }
    }, 120_000);
  },
  ['zh'],
);
