import { useState } from 'preact/hooks';
import type { HeldRequest } from '../api/types.ts';
import { Briefs } from '../card/brief.tsx';
import { Option } from '../shell/controls.tsx';
import { Dialog } from '../shell/dialog.tsx';
import { resolveHeld } from '../state/actions.ts';
import { execution } from '../state/live.ts';
import { attempt, open, tell } from '../state/screen.ts';
import { t } from '../words/index.ts';
import type { Trouble } from './waiting.ts';

/** The cards go in sending order, where one that was resumed and held again can come after those behind it. */
async function resolve({ lead, behind }: Trouble, action: HeldRequest['action']): Promise<void> {
  const places = new Map(execution.value.map(({ id }, place) => [id, place]));
  const cards = [lead, ...behind].sort((a, b) => (places.get(a.id) ?? 0) - (places.get(b.id) ?? 0));
  await resolveHeld(cards, action);
  tell(t(`held.${action}Done`, { n: cards.length }));
}

interface HeldProps {
  trouble: Trouble;
  canResume: boolean;
  canPlanAgain?: boolean;
  advised?: HeldRequest['action'];
}

export function HeldActions({ trouble, canResume, canPlanAgain = true, advised }: HeldProps) {
  const n = trouble.behind.length + 1;
  const button = (action: 'resume' | 'requeue', shortcut: string) => (
    <button
      type="button"
      class={action === advised ? 'primary' : undefined}
      aria-keyshortcuts={shortcut}
      // The second click of a double click would land on the next card's button.
      onClick={(event) => event.detail < 2 && attempt(() => resolve(trouble, action))}
    >
      {t(`held.${action}`, { n })}
    </button>
  );
  return (
    <div class="buttons">
      {canResume && button('resume', 'r')}
      {canPlanAgain && button('requeue', 'n')}
      <button
        type="button"
        class={advised === 'abandon' ? 'primary' : undefined}
        aria-keyshortcuts="b"
        onClick={() => open(<Abandon trouble={trouble} />)}
      >
        {t('held.abandon')}
      </button>
    </div>
  );
}

function Abandon({ trouble: { lead, behind } }: { trouble: Trouble }) {
  const [takesAll, setTakesAll] = useState(false);
  const chosen = { lead, behind: takesAll ? behind : [] };
  const label = t('held.abandonCount', { n: chosen.behind.length + 1 });
  return (
    <Dialog title={label} action={{ label, isDangerous: true, run: () => resolve(chosen, 'abandon') }}>
      <p>{t('held.abandonWhy')}</p>
      {behind.length > 0 && (
        <Option isOn={takesAll} onChange={setTakesAll}>
          {t('held.abandonBehind', { n: behind.length })}
        </Option>
      )}
      <Briefs cards={[lead, ...chosen.behind]} />
    </Dialog>
  );
}
