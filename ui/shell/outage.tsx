import { Refusal, reviewCommand } from '../api/client.ts';
import { isSilent, outage, sessionEnded } from '../state/live.ts';
import { busy } from '../state/screen.ts';
import { Text } from '../text/text.tsx';
import { t, wordError } from '../words/index.ts';
import { Blank } from './controls.tsx';

/** Covers the page while what it shows may be out of date, and says what to do. */
export function Outage() {
  const cause = sessionEnded.value ? 'session' : outage.value instanceof Refusal ? 'fault' : 'server';
  return (
    <div class="outage" role="alert">
      <Blank icon={cause === 'session' ? 'clock' : 'danger'} title={t(`outage.${cause}`)}>
        {cause === 'fault' ? (
          <>
            <p>
              <Text>{wordError(outage.value)}</Text>
            </p>
            <p>{t('outage.faultWhy')}</p>
          </>
        ) : (
          <>
            <p>{t(`outage.${cause}Why`)}</p>
            <p>{t(reviewCommand() ? 'outage.fix' : 'outage.fixUnknown')}</p>
            <code>{reviewCommand() || 'ticketgate review'}</code>
          </>
        )}
      </Blank>
    </div>
  );
}

export function Silence() {
  if (!isSilent.value) return null;
  return (
    <p class="silence" role="alert">
      {t(busy.value ? 'outage.silentBusy' : 'outage.silent')}
    </p>
  );
}
