import { useComputed } from '@preact/signals';
import { Retracted } from '../corrections/retracted.tsx';
import { Progress } from '../execution/progress.tsx';
import { Troubles } from '../execution/troubles.tsx';
import { History } from '../history/history.tsx';
import { Queue } from '../queue/queue.tsx';
import { isLoaded, outage } from '../state/live.ts';
import { dialog, toast, view } from '../state/screen.ts';
import { Text } from '../text/text.tsx';
import { t } from '../words/index.ts';
import { Header } from './header.tsx';
import { IconButton } from './icon.tsx';
import { Outage, Silence } from './outage.tsx';

export function Page() {
  const isOut = useComputed(() => outage.value !== undefined).value;
  return (
    <>
      <div inert={isOut}>
        <Header />
        <main>
          {!isLoaded.value && !isOut && <p class="blank">{t('page.loading')}</p>}
          {isLoaded.value && view.value === 'history' && <History />}
          {isLoaded.value && view.value === 'review' && (
            <>
              <Troubles />
              <Progress />
              <Retracted />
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
      {!dialog.value && <Silence />}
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
