import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { attempt, busy, dialog } from '../state/screen.ts';
import { Text } from '../text/text.tsx';
import { t, wordError } from '../words/index.ts';
import { Silence } from './outage.tsx';

export const CONFIRM_KEY = 'Control+Enter';

interface DialogProps {
  title: string;
  /** The dialog closes when `run` succeeds, and shows the error when it does not. It waits for what it must say. */
  action?: { label: string; isDangerous?: boolean; isWaiting?: boolean; run(): Promise<void> };
  children: ComponentChildren;
}

export function Dialog({ title, action, children }: DialogProps) {
  const element = useRef<HTMLDialogElement>(null);
  const [error, setError] = useState<unknown>();
  useLayoutEffect(() => element.current?.showModal(), []);
  const close = () => {
    // Closed before it is removed, so that the browser gives the focus back.
    element.current?.close();
    dialog.value = undefined;
  };
  const confirm = (event: Event) => {
    event.preventDefault();
    if (action && !action.isWaiting) attempt(() => action.run().then(close), setError);
  };
  return (
    <dialog ref={element} aria-labelledby="dialog-title" onClose={close}>
      <form onSubmit={confirm}>
        <h2 id="dialog-title">{title}</h2>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and first focus here confirms nothing. */}
        <div class="content" tabIndex={0}>
          {children}
        </div>
        {error !== undefined && (
          <p class="problem" role="alert">
            <Text>{wordError(error)}</Text>
          </p>
        )}
        <Silence />
        <div class="buttons">
          <button type="button" onClick={close}>
            {t(action ? 'page.back' : 'page.close')}
          </button>
          {action && (
            <button
              type="submit"
              class={action.isDangerous ? 'danger' : 'primary'}
              aria-busy={busy.value}
              disabled={action.isWaiting}
              aria-keyshortcuts={CONFIRM_KEY}
              // This button can open under the pointer, and a double click is not two confirmations.
              onClick={(event) => event.detail > 1 && event.preventDefault()}
            >
              {action.label}
            </button>
          )}
        </div>
      </form>
    </dialog>
  );
}
