import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { describe as word } from '../../lib/queue/describe.ts';
import { eventually, inBothLanguages, inBrowser, MARKUP } from '../support/browser.ts';

const PIXEL = 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';

inBothLanguages((open, language) => {
  test('a card says what will change, where, for whom and at what risk', async () => {
    const { page, card, ids, say, button, jira, review, accessibilityFindings } = await open(
      async ({ agent, jira }) => {
        jira.tracker.issue('SHOP-1').fields.description = `${MARKUP}\nSeen on staging.\n结果为空，应当提示用户。`;
        const description = `${MARKUP}\nSeen on production.\n结果为空，应当提醒用户。`;
        const lists = { add: { labels: ['<b>new</b>'] }, remove: { labels: ['coupons'] } };
        return [
          await agent.edit('SHOP-1', { description, priority: 'Low' }, lists),
          await agent.comment('SHOP-1', `${MARKUP} [x|javascript:alert(1)] txt.\u202Eexe`),
          await agent.edit('SHOP-2', undefined, { clear: ['description'] }),
        ];
      },
    );
    const [edit, comment, clear] = ids.map(card);
    const heading = page.locator('.group').first();
    expect(await heading.innerText()).toContain(`SHOP-1 ${jira.tracker.issue('SHOP-1').fields.summary}`);
    expect(await heading.innerText()).toContain(new URL(jira.origin).host);
    expect(await heading.getByRole('link').getAttribute('href')).toBe(`${jira.origin}/browse/SHOP-1`);

    const [operation, , clearing] = await Promise.all(ids.map(review.operation));
    expect(await edit.locator('.summary').innerText()).toBe(word(operation.summary, language));
    expect((await edit.locator('del').allInnerTexts()).sort()).toEqual(['High', 'coupons', 'staging', '提示']);
    expect((await edit.locator('ins').allInnerTexts()).sort()).toEqual(['<b>new</b>', 'Low', 'production', '提醒']);
    expect(await edit.innerText()).toContain(say('card.asked', { client: `agent ${MARKUP}` }));
    expect(await edit.innerText()).toContain(say('card.account', { account: 'dana' }));
    expect(await edit.locator('time').getAttribute('datetime')).toBe(operation.createdAt);
    await button('card.sideBySide', {}, edit).click();
    expect(await edit.locator('.split .passage').last().innerText()).toBe(operation.arguments.fields.description);

    expect(await comment.locator('.passage').innerText()).toBe(`${MARKUP} [x|javascript:alert(1)] txt.<U+202E>exe`);
    expect(await clear.innerText()).toContain(say('level.high'));
    expect(await clear.innerText()).toContain(word(clearing.riskReasons[0], language));

    await button('detail.toggle', {}, edit).click();
    const [{ method, url, body }] = operation.requests;
    await eventually(() => edit.locator('.requests').innerText()).toContain(`${method} ${url}`);
    for (const fold of await edit.locator('.requests .fold').all()) await fold.click();
    expect(JSON.parse(await edit.locator('.requests pre div').first().innerText())).toEqual(body);
    expect(await accessibilityFindings()).toEqual([]);
  });
});

inBrowser((open) => {
  test('attachments preview the frozen bytes, of images and text only', async () => {
    const files = {
      'shot.png': Buffer.from(PIXEL, 'base64'),
      'drawing.svg': `<svg xmlns="http://www.w3.org/2000/svg">${MARKUP}</svg>`,
      'core.bin': Buffer.from([0, 159, 146, 150, 0]),
    };
    const { card, ids, say, server, accessibilityFindings } = await open(async ({ agent, server }) => {
      const ids = [];
      for (const [name, bytes] of Object.entries(files)) {
        const file_path = join(server.home, name);
        writeFileSync(file_path, bytes);
        const file_name = `<b class=injected>${name}`;
        ids.push(await agent.queue('jira_attachment_add_append', { issue_key: 'SHOP-1', file_path, file_name }));
        writeFileSync(file_path, 'changed after queuing');
      }
      return ids;
    });
    const [image, text, binary] = ids.map(card);
    await eventually(() => image.locator('img').evaluate((img) => img.naturalWidth)).toBe(1);
    expect(await image.locator('figcaption').innerText()).toContain(join(server.home, 'shot.png'));
    expect(await image.locator('figcaption').innerText()).toContain(`${files['shot.png'].length} B`);
    expect(await text.locator('pre').innerText()).toBe(files['drawing.svg']);
    expect(await binary.innerText()).toContain(say('file.noPreview'));
    expect(await accessibilityFindings()).toEqual([]);
  });

  test('an address from the tracker that is not a web page is no link', async () => {
    const { page, review } = await open(({ agent }) => agent.comment('SHOP-1', MARKUP));
    const overview = await review.overview();
    overview.cards[0].target.url = 'javascript:alert(1)';
    overview.cards[0].notes = [{ code: 'queue.text', values: { text: 'A side effect.' }, link: 'data:text/html,x' }];
    await page.route('**/api/overview*', (route) => route.fulfill({ json: overview }));
    await page.reload();
    await page.getByText('A side effect.').waitFor();
    expect(await page.getByRole('link').count()).toBe(0);
  });

  test('long text is folded, and every character can be unfolded', async () => {
    const long = Array.from({ length: 400 }, (_, index) => `第 ${index} 行 ${MARKUP}`).join('\n');
    const { card, ids } = await open(async ({ agent, jira }) => {
      jira.tracker.issue('SHOP-2').fields.description = `${long}\nold`;
      return [await agent.comment('SHOP-1', long), await agent.edit('SHOP-2', { description: `${long}\nnew` })];
    });
    for (const [index, whole] of [long, `${long}\noldnew`].entries()) {
      const passage = card(ids[index]).locator('.passage');
      expect((await passage.innerText()).length).toBeLessThan(1000);
      await passage.getByRole('button').click();
      expect(await passage.innerText()).toBe(whole);
    }
  });
});
