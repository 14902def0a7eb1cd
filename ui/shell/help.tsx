import { t, type Word } from '../words/index.ts';
import { Dialog } from './dialog.tsx';

export const CONFIRM_LABEL = /Mac/.test(navigator.userAgent) ? '⌘ Enter' : 'Ctrl Enter';

const SECTIONS: [Word, [Word, ...string[]][]][] = [
  [
    'list.title',
    [
      ['keys.select', 'x'],
      ['keys.group', 'g'],
      ['keys.all', 'a'],
      ['select.clear', 'Esc'],
      ['keys.approve', CONFIRM_LABEL],
      ['keys.cancel', 'c'],
      ['keys.edit', 'i'],
      ['keys.order', 's'],
      ['keys.move', 'Shift J', 'Shift K'],
      ['keys.pull', 'p'],
    ],
  ],
  [
    'trouble.title',
    [
      ['verdict.button', 'd'],
      ['held.resume', 'r'],
      ['held.requeue', 'n'],
      ['held.abandon', 'b'],
      ['keys.undo', 'Shift Z'],
      ['run.clear', 'z'],
    ],
  ],
  [
    'keys.around',
    [
      ['keys.next', 'j', 'k'],
      ['keys.details', 'e'],
      ['keys.unfold', 'u'],
      ['keys.fold', 'Shift U'],
      ['keys.split', 'v'],
      ['keys.open', 'o'],
      ['keys.filter', '/'],
      ['keys.views', '1', '2'],
      ['keys.pages', '[', ']'],
      ['keys.look', 'l', 't'],
      ['page.shortcuts', '?'],
    ],
  ],
];

export function Help() {
  return (
    <Dialog title={t('page.shortcuts')}>
      <div class="keys">
        {SECTIONS.map(([title, shortcuts]) => (
          <section>
            <h3>{t(title)}</h3>
            {shortcuts.map(([label, ...keys]) => (
              <p>
                <span>{t(label, { n: 1 })}</span>
                {keys.map((key) => (
                  <kbd>{key}</kbd>
                ))}
              </p>
            ))}
          </section>
        ))}
      </div>
    </Dialog>
  );
}
