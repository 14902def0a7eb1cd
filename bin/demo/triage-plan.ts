import type { DemoCall } from '../../lib/sandbox/stand-in.ts';

const schedule = (each: string[], priority: string) => ({
  tool: 'jira_field_update_append',
  each,
  arguments: { fields: { priority }, add: { labels: ['release-2.5'] } },
});

/** Like changes with one exception, which the page shows as a table. */
export const triagePlan: DemoCall = {
  tool: 'jira_plan_append',
  args: {
    title: 'Triage what is open for release 2.5',
    steps: [schedule(['SHOP-2', 'SHOP-4', 'SHOP-5'], 'High'), schedule(['SHOP-8'], 'Highest')],
  },
};
