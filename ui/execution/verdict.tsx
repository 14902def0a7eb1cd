import { useEffect, useState } from 'preact/hooks';
import type { VerdictRequest } from '../api/types.ts';
import { Briefs } from '../card/brief.tsx';
import { Notes } from '../card/parts.tsx';
import { Option } from '../shell/controls.tsx';
import { Dialog } from '../shell/dialog.tsx';
import { checkEvidence, giveVerdict, resolveHeld } from '../state/actions.ts';
import { execution } from '../state/live.ts';
import { complain, tell } from '../state/screen.ts';
import { Text } from '../text/text.tsx';
import { t, wordError, wordKey } from '../words/index.ts';
import { Evidence } from './evidence.tsx';
import { resumableAfter, stepsLeft, type Trouble } from './waiting.ts';

const VERDICTS = ['applied', 'not_applied', 'abandon'] as const;

export function Verdict({ trouble }: { trouble: Trouble }) {
  // Evidence can arrive while the dialog is open. It is shown, but never changes what the person has chosen.
  const live = execution.value.find(({ id }) => id === trouble.lead.id);
  const card = live?.state === 'indeterminate' ? { ...trouble.lead, evidence: live.evidence } : trouble.lead;
  const { suggested, createdKey, hasSigns } = card.evidence ?? {};
  const [verdict, setVerdict] = useState<VerdictRequest['verdict']>();
  const [look, setLook] = useState<{ isDone?: boolean; error?: unknown }>({});
  // A write can land late, so only what is seen now may choose for the person.
  const lookAgain = () => {
    setLook({});
    checkEvidence(card).then(
      (fresh) => {
        setLook({ isDone: true });
        setVerdict((chosen) => chosen ?? VERDICTS.find((choice) => choice === fresh.suggested));
      },
      (error) => setLook({ isDone: true, error }),
    );
  };
  useEffect(lookAgain, []);
  const [typedKey, setTypedKey] = useState<string>();
  const [resumes, setResumes] = useState(true);

  const [step] = stepsLeft(card);
  const key = verdict === 'applied' && step?.creates ? (typedKey ?? createdKey ?? '') : undefined;
  // The tracker answered this step, so no verdict sends it again.
  const isOnlyChecked = step?.status === 'acknowledged';
  const resumable = verdict ? resumableAfter(trouble, verdict) : [];
  const staying = verdict ? trouble.behind.length - resumable.length : 0;

  const run = async () => {
    if (!verdict) return;
    await giveVerdict(card, verdict, key);
    tell(t('verdict.done'));
    const offered = new Set(resumes ? resumable.map(({ digest }) => digest) : []);
    const held = execution.value.filter(
      ({ digest, state, drift }) => offered.has(digest) && state === 'held' && !drift,
    );
    // The verdict stands whatever becomes of this, so the dialog closes either way.
    if (held.length > 0) await resolveHeld(held, 'resume').catch(complain);
  };

  return (
    <Dialog title={t('verdict.title')} action={{ label: t('verdict.confirm'), run }}>
      <Briefs cards={[card]} />
      {step && card.steps.length > 1 && <Notes notes={[{ code: 'verdict.step', values: { step: step.label } }]} />}
      <Evidence card={card}>
        <button type="button" class="link" disabled={!look.isDone} onClick={lookAgain}>
          {t(look.isDone ? 'evidence.again' : 'evidence.checking')}
        </button>
      </Evidence>
      {look.error !== undefined && (
        <p class="problem">
          <Text>{t('evidence.old', { cause: wordError(look.error) })}</Text>
        </p>
      )}
      <fieldset>
        <legend>{t('verdict.legend')}</legend>
        {VERDICTS.map((choice) => (
          <label class="verdict">
            <input
              type="radio"
              name="verdict"
              value={choice}
              required
              checked={verdict === choice}
              onChange={() => setVerdict(choice)}
            />
            <span>
              <strong>{t(`verdict.${choice}`)}</strong>
              <small>
                {t(choice === 'not_applied' && isOnlyChecked ? 'verdict.onlyChecked' : `verdict.${choice}Why`)}
              </small>
            </span>
            {suggested === choice && <span class="badge new">{t('verdict.suggested')}</span>}
          </label>
        ))}
      </fieldset>
      {verdict === 'not_applied' && (suggested === 'applied' || hasSigns) && !isOnlyChecked && (
        <Notes notes={[{ code: suggested === 'applied' ? 'verdict.duplicate' : 'verdict.hasSigns' }]} tone="danger" />
      )}
      {verdict === 'applied' && suggested !== 'applied' && (
        <Notes notes={[{ code: suggested === 'not_applied' ? 'verdict.against' : 'verdict.unproven' }]} tone="danger" />
      )}
      {key !== undefined && (
        <label class="entry">
          {t('verdict.key')}
          <input required value={key} onInput={(event) => setTypedKey(event.currentTarget.value)} />
        </label>
      )}
      {resumable.length > 0 && (
        <Option isOn={resumes} onChange={setResumes}>
          {t('verdict.resume', { n: resumable.length })}
        </Option>
      )}
      {staying > 0 && (
        <p class="caption">
          <Text>{t('verdict.stay', { n: staying, key: wordKey(card.target.key) })}</Text>
        </p>
      )}
    </Dialog>
  );
}
