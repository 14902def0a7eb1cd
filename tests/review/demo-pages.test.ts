import { expect, test } from 'vitest';
import { queueDemoBatch, withSandbox } from '../../bin/demo/sandbox.ts';
import { startGateway } from '../support/gateway.ts';

test("every link in the demo leads to a view of its item, and the stand-ins' APIs still need a sign-in", () =>
  withSandbox({}, async ({ settings }) => {
    const { callTool, review, close } = startGateway(settings.gateway);
    await queueDemoBatch(callTool);
    const visit = (url) => fetch(url, { headers: { accept: 'text/html' }, redirect: 'manual' });
    const { queue } = await review.state();
    for (const { target } of queue.filter(({ target }) => !target.createdBy)) {
      const page = await visit(target.url);
      expect(page.status, target.url).toBe(200);
      expect((await page.text()).toLowerCase()).toContain(`<h1>${target.key.toLowerCase()}`);
    }
    const { baseUrl } = queue.find(({ connection }) => connection.tracker === 'jira').connection;
    expect((await visit(`${baseUrl}/rest/api/2/myself`)).status).toBe(401);
    await close();
  }));
