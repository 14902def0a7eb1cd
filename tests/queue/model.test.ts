import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { JiraStandIn, jiraAccount } from '../../lib/sandbox/jira/index.ts';
import { Site } from '../../lib/sandbox/site.ts';
import { openSqlite } from '../../lib/store/sqlite.ts';
import { JIRA_WRITES, keyCreatedWith, summaryBehind } from '../../scripts/chaos/jira-work.ts';
import { Ledger } from '../../scripts/chaos/ledger.ts';
import { startGateway, tempDir } from '../support/gateway.ts';

const ISSUES = ['SHOP-2', 'SHOP-3'];
const FAULTS = ['reset', 'signInPage', { status: 502 }, { status: 429 }, 'crash'];

/** A gateway, a tracker, and the record of what people did to them. */
class World {
  jira = new JiraStandIn();
  site = new Site(this.jira);
  ledger = new Ledger([this.site], (visit) => summaryBehind(this.jira, visit));
  /** What each card showed when it was approved, oldest first. */
  shown = [];

  constructor() {
    this.start(tempDir());
  }

  start(dataDir) {
    const fetch = async (url, init) => {
      const response = gate === this.gate && (await this.site.fetch(new Request(url, init)));
      if (!response || response.type === 'error') throw new TypeError('fetch failed');
      return response;
    };
    const gate = startGateway({
      dataDir,
      fetch,
      retryCount: 0,
      jira: { baseUrl: 'https://jira.test', token: jiraAccount.token },
    });
    this.gate = gate;
  }

  /** Goes on from the files as they are at this instant, which is what a killed process leaves. */
  crash() {
    const [dying, copy] = [this.gate, tempDir()];
    cpSync(dying.dataDir, copy, { recursive: true, filter: (path) => !path.endsWith('-shm') });
    this.start(copy);
    dying.close();
  }

  async pick(state, index) {
    const { queue, execution } = await this.gate.review.state();
    const cards = [...queue, ...execution].filter((card) => card.state === state);
    return cards[index % cards.length];
  }

  async settle() {
    const busy = ({ state }) => state === 'staged' || state === 'executing';
    await vi.waitUntil(async () => !(await this.gate.review.state()).execution.some(busy), {
      timeout: 20_000,
      interval: 2,
    });
  }
}

const command = (name, inputs, run) =>
  fc.tuple(...inputs).map((values) => ({
    check: () => true,
    toString: () => `${name}${JSON.stringify(values)}`,
    async run(_, world) {
      await run(world, ...values);
      await world.settle();
    },
  }));
/** A refusal is a fine answer to a random request. Anything else is a fault. */
const mayBeRefused = (action) => action.catch((error) => expect(error.name).toBe('GateError'));

const queue = command(
  'queue',
  [fc.nat(JIRA_WRITES.length - 1), fc.constantFrom(...ISSUES)],
  async (world, kind, key) => {
    const proposal = world.ledger.propose();
    const { tool, args } = JIRA_WRITES[kind](key, proposal.mark);
    proposal.id = (await world.gate.call(tool, args)).operation_id;
  },
);

const submit = command('submit', [fc.nat(255)], async (world, skipped) => {
  const { gate, ledger, site } = world;
  const cards = (await gate.review.state()).queue.filter((_, index) => !(skipped & (1 << index) && skipped % 3 === 0));
  if (cards.length === 0) return;
  for (const card of cards) {
    ledger.of(card).approvals.push(performance.now());
    world.shown.push({ ...(await gate.review.operation(card.id)), mark: ledger.of(card).mark, at: performance.now() });
  }
  const sentBefore = site.writes.length;
  await gate.submit(...cards.map(({ id }) => id).reverse());
  await world.settle();
  const firstWrites = cards.map((card) =>
    site.writes.findIndex((w, i) => i >= sentBefore && ledger.writesOf(ledger.of(card)).includes(w)),
  );
  const sent = firstWrites.filter((index) => index >= 0);
  expect(sent, 'sent in display order').toEqual(sent.toSorted((a, b) => a - b));
});

const cancel = command('cancel', [fc.nat()], async (world, index) => {
  const card = await world.pick('queued', index);
  if (card) await world.gate.cancel([card.id]);
});

const reorder = command('reorder', [fc.nat(), fc.nat(), fc.boolean()], async (world, which, where, detach) => {
  const [card, after] = [await world.pick('queued', which), await world.pick('queued', where)];
  const revision = (await world.gate.review.state()).revisions.queue;
  if (card) await mayBeRefused(world.gate.review.reorder({ revision, id: card.id, after: after.id, detach }));
});

const fault = command(
  'fault',
  [fc.constantFrom(...FAULTS), fc.constantFrom('before', 'after'), fc.nat(2)],
  (world, reply, when, skip) => {
    let writes = 0;
    world.site.faultFor = (visit) => {
      if (!visit.isWrite || writes++ !== skip) return undefined;
      if (reply === 'crash') world.crash();
      if (reply.status === 429) world.ledger.throttled.add(visit);
      return { when: reply.status === 429 ? 'before' : when, reply: reply === 'crash' ? 'reset' : reply };
    };
  },
);

const restart = command('restart', [], async (world) => {
  await world.gate.close();
  world.start(world.gate.dataDir);
});

const verdict = command('verdict', [fc.nat(4)], async (world, mood) => {
  const card = await world.pick('indeterminate', 0);
  if (!card) return;
  const [truth, proposal] = [world.ledger.truthAbout(card), world.ledger.of(card)];
  expect([truth, 'unknown'], 'the suggested verdict').toContain((await world.gate.evidence(card.id)).suggested);
  if (mood > 0 && truth === 'not_applied') proposal.retrials.push(performance.now());
  await world.gate.verdict(card.id, mood > 0 ? truth : 'abandon', keyCreatedWith(world.jira, proposal.mark));
});

const unhold = command(
  'unhold',
  [fc.nat(), fc.constantFrom('resume', 'resume', 'requeue', 'abandon')],
  async (world, index, action) => {
    const card = await world.pick('held', index);
    const revision = (await world.gate.review.state()).revisions.execution;
    if (card) await mayBeRefused(world.gate.review.resolveHeld({ revision, ids: [card.id], action }));
  },
);

const colleague = command('colleague', [fc.constantFrom(...ISSUES)], ({ jira }, key) => {
  jira.change(jira.issue(key), 'lin', { summary: `A colleague's title ${jira.nextId()}` });
});

const tamper = command('tamper', [fc.nat()], async (world, index) => {
  const card = await world.pick('queued', index);
  if (!card) return;
  const db = openSqlite(join(world.gate.dataDir, 'operations.sqlite3'), 5000);
  db.prepare(
    "UPDATE plans SET content = json_set(content, '$.steps[0].request.query.tampered', 1) WHERE digest = ?",
  ).run(card.digest);
  db.close();
});

async function expectThePromisesKept({ gate, ledger, jira, site, shown }) {
  const { queue, execution } = await gate.review.state();
  const cards = [...queue, ...execution, ...(await gate.review.history({ pageSize: 200 })).items];
  const findings = ledger.audit(cards, JSON.stringify(jira.issues));
  expect(findings).toEqual({ unapproved: [], duplicate: [], overlapping: [], lost: [], falseSuccess: [] });

  for (const proposal of ledger.proposals.values()) {
    for (const { url, body, startedAt } of ledger.writesOf(proposal)) {
      const approved = shown.findLast(({ mark, at }) => mark === proposal.mark && at < startedAt).requests;
      expect(url.search, 'sent as approved').not.toContain('tampered');
      const request = approved.find((candidate) => candidate.url === url.href);
      if (!request.references) expect(JSON.parse(body), 'sent as approved').toEqual(request.body);
    }
  }
  const titleEdits = jira.issues.flatMap(({ history }) =>
    history.filter(({ author }) => author !== 'lin').flatMap(({ items }) => items),
  );
  for (const { from, to } of titleEdits.filter(
    ({ field, from }) => field === 'summary' && from.includes('colleague'),
  )) {
    expect(shown.findLast(({ mark }) => mark === to).changes[0].before, 'overwritten unseen').toBe(from);
  }

  expect(site.visits.map(({ method }) => method)).not.toContain('DELETE');
  await gate.call('jira_get_execution_log');
  await gate.close();
  for (const file of readdirSync(gate.dataDir))
    expect(readFileSync(join(gate.dataDir, file)).includes(jiraAccount.token)).toBe(false);
  return cards;
}

test('random use, faults, crashes and verdicts keep the five promises', { timeout: 240_000 }, async () => {
  const often = [queue, queue, queue, queue, submit, submit, submit, fault, fault, verdict, verdict, unhold, unhold];
  const commands = fc.commands([...often, cancel, reorder, restart, colleague, tamper], {
    maxCommands: 50,
    size: 'max',
  });
  const reached = new Set();
  await fc.assert(
    fc.asyncProperty(commands, async (sequence) => {
      const world = new World();
      await world.gate.review.state();
      await fc.asyncModelRun(() => ({ model: {}, real: world }), sequence);
      for (const { state } of await expectThePromisesKept(world)) reached.add(state);
    }),
    {
      seed: Number(process.env.MODEL_SEED ?? 20270102),
      numRuns: Number(process.env.MODEL_RUNS ?? 60),
      endOnFailure: true,
    },
  );
  expect([...reached].sort()).toEqual([
    'abandoned',
    'cancelled',
    'failed',
    'held',
    'indeterminate',
    'queued',
    'success',
  ]);
});
