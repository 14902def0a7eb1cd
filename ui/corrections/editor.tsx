import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { fetchOperation, Refusal } from '../api/client.ts';
import type { Card, Editable, OperationDetail } from '../api/types.ts';
import { useLoaded } from '../api/use-loaded.ts';
import { CONFIRM_KEY, Dialog } from '../shell/dialog.tsx';
import { edit, preview } from '../state/actions.ts';
import { attempt, busy, open, tell } from '../state/screen.ts';
import { Text } from '../text/text.tsx';
import { t, wordError } from '../words/index.ts';
import { draftOf, focusNext, setDraft } from './drafts.ts';
import { Field } from './field.tsx';
import { Followers } from './followers.tsx';
import { changesOf, nameOf, textOf } from './values.ts';

/** So that an editor which is drawn anew, in a table or a card, has its fields at once. */
const opened = new Map<string, OperationDetail>();

export function Editor({ card }: { card: Card }) {
  const { data = opened.get(card.id), error } = useLoaded(() => fetchOperation(card.id), [card.digest]);
  if (data) opened.set(card.id, data);
  const [refusal, setRefusal] = useState<{ error: unknown; field?: Editable }>();
  const form = useRef<HTMLFormElement>(null);
  useLayoutEffect(() => {
    if (!data || focusNext.id !== card.id) return;
    focusNext.id = undefined;
    form.current?.querySelector<HTMLElement>('textarea, input, select, button')?.focus();
  }, [data]);

  const draft = draftOf(card) ?? {};
  const fields = (data?.editable ?? []).toSorted(
    (a, b) => Number(a.value === undefined) - Number(b.value === undefined),
  );
  const touched = fields.filter((field) => draft[nameOf(field)] !== undefined);
  const changesTo = (some: Editable[]) => changesOf(data?.arguments ?? {}, some, draft);

  const close = () => {
    form.current?.closest<HTMLElement>('[data-card]')?.focus({ preventScroll: true });
    setDraft(card);
    opened.delete(card.id);
  };
  const save = async () => {
    setRefusal(undefined);
    if (touched.length === 0) return close();
    const consequences = await preview([card], changesTo(touched));
    const n = consequences.changed.length;
    const run = async () => {
      await edit(card, changesTo(touched));
      close();
      tell(t(n > 0 ? 'edit.doneWith' : 'edit.done', { n }));
    };
    if (consequences.cancelled.length === 0) return run();
    open(
      <Dialog title={t('edit.takesOthers')} action={{ label: t('edit.save'), isDangerous: true, run }}>
        <Followers consequences={consequences} />
      </Dialog>,
    );
  };
  /** A refusal does not say which field it is about, so each is tried alone. */
  const explain = async (error: unknown) => {
    const isAtFault = async (field: Editable) =>
      touched.length === 1 ||
      preview([card], changesTo([field])).then(
        () => false,
        (alone) => wordError(alone) === wordError(error),
      );
    const faults = error instanceof Refusal ? await Promise.all(touched.map(isAtFault)) : [];
    setRefusal({ error, field: touched[faults.indexOf(true)] });
  };
  const problem = refusal && (
    <p class="problem" id={`problem-${card.id}`} role="alert">
      <Text>{wordError(refusal.error)}</Text>
    </p>
  );

  return (
    <form
      ref={form}
      class="editor"
      onSubmit={(event) => {
        event.preventDefault();
        attempt(save, explain);
      }}
    >
      {!data && <p class="nothing">{error ? wordError(error) : t('page.loading')}</p>}
      {data && fields.length === 0 && <p>{t('edit.nothing')}</p>}
      {fields.map((field) => {
        const name = nameOf(field);
        const isRefused = refusal?.field !== undefined && nameOf(refusal.field) === name;
        const type = (text: string) => setDraft(card, { ...draft, [name]: text === textOf(field) ? undefined : text });
        return (
          <div key={name}>
            <Field card={card} field={field} text={draft[name] ?? textOf(field)} isRefused={isRefused} onType={type} />
            {isRefused && problem}
          </div>
        );
      })}
      {!refusal?.field && problem}
      <div class="buttons">
        {fields.length > 0 && (
          <button type="submit" class="primary" aria-busy={busy.value} aria-keyshortcuts={CONFIRM_KEY}>
            {t('edit.save')}
          </button>
        )}
        <button type="button" onClick={close}>
          {t(touched.length > 0 ? 'edit.discard' : 'page.close')}
        </button>
        {fields.length > 0 && <span class="caption">{t('edit.hint')}</span>}
      </div>
    </form>
  );
}
