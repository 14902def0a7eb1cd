import { CHECKED_LATER } from '../../../lib/trackers/shared/messages.ts';
import { audit } from '../../../scripts/chaos/audit.ts';
import { isFault } from '../../../scripts/chaos/findings.ts';
import { seededRandom } from '../../../scripts/chaos/random.ts';
import { explained } from '../../../scripts/chaos/story.ts';
import { CALM } from '../../../scripts/chaos/weather.ts';
import { WHOLE_PLAN } from '../../../scripts/chaos/work.ts';
import { World, wait } from './world.ts';

const STEPS = 50;
const FAULTY = { faults: 0.3, lag: 0.2, badReads: 0.02 };

/** With no one else about, any drift is a fault; with colleagues, most is not. So each is drawn alone too. */
export const CLIMATES = {
  calm: CALM,
  faulty: { ...CALM, ...FAULTY },
  crowded: { ...CALM, colleagues: 0.08, plugIn: 0.5 },
  stormy: { ...FAULTY, colleagues: 0.06, plugIn: 0.5 },
};

/** One run of random steps, after which people finish what is left. */
export async function run(tracker, climate, seed) {
  const random = seededRandom(seed);
  const { faults: faultRate, colleagues } = CLIMATES[climate];
  const world = new World(tracker, random, CLIMATES[climate]);
  world.crashes = faultRate / 4;
  // A reviewer who seldom approves lets long chains build up.
  const eagerness = random.pick([2, 10]);
  const states = new Set();
  const look = async () => {
    await world.settle();
    await wait(random.pick([300, 1500, 4000]));
    await world.weather.tick();
    const cards = await world.cards();
    for (const { state } of cards) states.add(state);
    return cards;
  };

  for (let step = 0; step < STEPS; step++) {
    const cards = await look();
    const inState = (...wanted) => cards.filter(({ state }) => wanted.includes(state));
    const [queue, finished] = [inState('queued'), inState('success', 'failed').slice(0, 6)];
    const alterable = queue.filter(({ id, plan }) => plan?.title !== WHOLE_PLAN && !world.ledger.approvalOf(id));
    await random.weighted([
      [50, () => world.agent.act(queue, finished)],
      [1, () => world.agent.planWhole()],
      [eagerness, () => world.reviewer.approve(random.pick([0.5, 0.8, 1]))],
      [queue.length > 1 ? 24 : 4, () => world.reviewer.correct()],
      [inState('indeterminate').length > 0 ? 40 : 0, () => world.reviewer.judge()],
      [inState('held').length > 0 ? 20 : 0, () => world.reviewer.release()],
      [colleagues > 0 ? 6 : 0, () => world.weather.meddle()],
      [1, () => world.restart()],
      [faultRate > 0 && alterable.length > 0 ? 1 : 0, () => world.tamper(random.pick(alterable))],
    ])();
  }

  for (let round = 0; round < 80 && (await look()).some(({ finishedAt }) => !finishedAt); round++) {
    if (round === 12) {
      world.crashes = 0;
      await world.weather.clearUp();
    }
    for (const task of ['judge', 'release', 'dismissRetracted', 'approve']) {
      await world.reviewer[task](1);
      await world.settle();
    }
  }
  await world.weather.clearUp();

  const { ledger, weather, site } = world;
  const cards = await world.cards();
  const findings = audit(ledger, cards);
  if (climate === 'calm') findings.push(...hitches(ledger, cards));
  const faults = findings.filter(isFault).map((fault) => explained(fault, ledger, cards));
  const forbidden = site.visits.filter(({ method, url }) => method === 'DELETE' || url.search.includes('tampered'));
  return { faults, states, ledger, troubles: weather.troubles, forbidden, leaks: await world.close() };
}

/** With nothing in the way, whatever is approved simply happens, in the order shown. */
function hitches(ledger, cards) {
  const found = [];
  let lastPlace = -1;
  for (const { card: approved } of ledger.approvals) {
    const { id, state, notes } = cards.find((card) => card.id === approved.id);
    const place = ledger.writes.indexOf(ledger.writesOf(id)[0]);
    // Such as a transition that turns out not to exist. What stands behind it is rightly held.
    if (state === 'failed' && ledger.editsOf(id).length === 0 && notes.some(({ code }) => code === CHECKED_LATER.code))
      break;
    if (state !== 'success' || ledger.approvalOf(id).card !== approved) found.push({ kind: 'lost', id, detail: state });
    else if (place >= 0 && place < lastPlace) found.push({ kind: 'outOfOrder', id });
    lastPlace = Math.max(place, lastPlace);
  }
  return found;
}
