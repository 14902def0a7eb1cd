import { effect } from '@preact/signals';
import { Tally } from '../execution/progress.tsx';
import { troubles } from '../execution/troubles.tsx';
import { outage, queue } from '../state/live.ts';
import { preference } from '../state/remember.ts';
import { complain, open, show, view } from '../state/screen.ts';
import { locale, t } from '../words/index.ts';
import { language, switchLanguage } from '../words/loaded.ts';
import { isCalled, NotifyButton } from './attention.tsx';
import { Help } from './help.tsx';
import { Icon, IconButton } from './icon.tsx';

const theme = preference('theme', ['light', 'dark']);

effect(() => {
  document.documentElement.lang = locale.value;
  document.documentElement.style.colorScheme = theme.value ?? '';
});

effect(() => {
  const count = outage.value ? 0 : queue.value.length + troubles.value.length;
  const waiting = count > 0 ? `(${count}${troubles.value.length > 0 ? '!' : ''}) ` : '';
  document.title = `${isCalled.value ? `● ${t('attention.title')} ` : ''}${waiting}ticketgate`;
});

function switchTheme(): void {
  const isDark = theme.value ? theme.value === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
  theme.value = isDark ? 'light' : 'dark';
}

export function Header() {
  const tab = (name: typeof view.value, shortcut: string, count = 0) => (
    <button
      type="button"
      aria-current={view.value === name ? 'page' : undefined}
      aria-keyshortcuts={shortcut}
      onClick={() => show(name)}
    >
      {t(`page.${name}`)}
      {count > 0 && <span class="count">{count.toLocaleString('en')}</span>}
    </button>
  );
  return (
    <header class="top">
      <h1>
        <img src="/icon.svg" alt="" />
        <span>ticketgate</span>
      </h1>
      <nav>
        {tab('review', '1', queue.value.length)}
        {tab('history', '2')}
      </nav>
      <div class="status" role="status">
        {troubles.value.length > 0 && (
          <button type="button" class="pill warn" onClick={() => show('review')}>
            <Icon name="danger" />
            <span>{t('trouble.count', { n: troubles.value.length })}</span>
          </button>
        )}
        <Tally />
      </div>
      <button type="button" class="quiet" aria-keyshortcuts="l" onClick={() => switchLanguage().catch(complain)}>
        <span lang={language.value === 'zh' ? 'en' : 'zh-CN'}>{t('page.otherLanguage')}</span>
      </button>
      <NotifyButton />
      <IconButton icon="theme" label={t('page.theme')} shortcut="t" onClick={switchTheme} />
      <IconButton icon="question" label={t('page.shortcuts')} shortcut="?" onClick={() => open(<Help />)} />
    </header>
  );
}
