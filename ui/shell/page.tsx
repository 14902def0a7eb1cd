import { useComputed } from '@preact/signals';
import { Progress } from '../execution/progress.tsx';
import { Troubles } from '../execution/troubles.tsx';
import { History } from '../history/history.tsx';
import { Queue } from '../queue/queue.tsx';
import { outage, state } from '../state/live.ts';
import { dialog, toast, view } from '../state/screen.ts';
import { Text } from '../text/text.tsx';
import { t } from '../words/index.ts';
import { Header } from './header.tsx';
import { IconButton } from './icon.tsx';
import { Outage } from './outage.tsx';

export function Page() {
  const isLoaded = useComputed(() => state.value !== undefined).value;
  const isOut = useComputed(() => outage.value !== undefined).value;
  return (
    <>
      <div inert={isOut}>
        <Header />
        <main>
          {!isLoaded && !isOut && <p class="blank">{t('page.loading')}</p>}
          {isLoaded && view.value === 'history' && <History />}
          {isLoaded && view.value === 'review' && (
            <>
              <Troubles />
              <Progress />
              <Queue />
            </>
          )}
          <Toast />
        </main>
      </div>
      {isOut ? <Outage /> : dialog.value}
    </>
  );
}

function Toast() {
  const dismiss = () => {
    toast.value = undefined;
  };
  return (
    <div class="toasts" role="status">
      {toast.value && (
        <p class={toast.value.isError ? 'toast error' : 'toast'} role={toast.value.isError ? 'alert' : undefined}>
          <span>
            <Text>{toast.value.text}</Text>
          </span>
          {toast.value.isError && <IconButton icon="close" label={t('page.close')} onClick={dismiss} />}
        </p>
      )}
    </div>
  );
}
