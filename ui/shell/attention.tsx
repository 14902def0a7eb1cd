// How a tab that is in the background makes itself noticed.
import { effect, signal } from '@preact/signals';
import { api } from '../api/client.ts';
import { troubles } from '../execution/troubles.tsx';
import { isLoaded, queue, refresh, sessionEnded } from '../state/live.ts';
import { preference } from '../state/remember.ts';
import { dialog, show, tell, view } from '../state/screen.ts';
import { t } from '../words/index.ts';
import { Icon } from './icon.tsx';

const RETRY_MS = 1000;

const canNotify = 'Notification' in globalThis;
const wish = preference('notify', ['on', 'off']);
/** A browser grants it to one port, so a new server may have to ask again. */
const permission = signal(canNotify ? Notification.permission : 'denied');
const notifies = () => wish.value === 'on' && permission.value === 'granted';

/** An agent has shown the queue, and the person has not come to this tab since. */
export const isCalled = signal(false);
addEventListener('focus', () => {
  isCalled.value = false;
});

/** While this waits, the server opens no second tab. */
export async function answerCalls(): Promise<never> {
  for (;;) {
    const reply = sessionEnded.value ? undefined : await api.GET('/api/attention').catch(() => undefined);
    if (reply?.data?.called) comeForward();
    if (!reply?.data) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}

async function comeForward(): Promise<void> {
  await refresh();
  if (view.value !== 'review' && !dialog.value) show('review');
  isCalled.value = !document.hasFocus();
  tell(t('attention.called'));
  notify(t('attention.called'));
}

let known: Set<string> | undefined;
effect(() => {
  if (!isLoaded.value) return;
  const decisions = troubles.value.map(({ lead }) => `trouble ${lead.id}`);
  const waiting = [...queue.value.map(({ id }) => id), ...decisions];
  if (known && waiting.some((id) => !known?.has(id))) notify(t('attention.waiting', { n: waiting.length }));
  known = new Set(waiting);
});

/** It only counts: a notification can show on a locked or shared screen. */
function notify(body: string): void {
  if (!notifies() || document.hasFocus()) return;
  const notification = new Notification('ticketgate', { body, tag: 'ticketgate' });
  notification.onclick = () => {
    window.focus();
    notification.close();
  };
}

async function switchNotifications(): Promise<void> {
  wish.value = notifies() ? 'off' : 'on';
  if (wish.value === 'on') permission.value = await Notification.requestPermission();
  tell(t(notifies() ? 'attention.on' : wish.value === 'on' ? 'attention.blocked' : 'attention.off'));
}

export function NotifyButton() {
  if (!canNotify) return null;
  const label = t('attention.offer');
  return (
    <button
      type="button"
      class="quiet bell"
      title={label}
      aria-label={label}
      aria-pressed={notifies()}
      onClick={switchNotifications}
    >
      <Icon name="bell" />
    </button>
  );
}
