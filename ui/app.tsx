import { render } from 'preact';
import { spendLinkToken } from './api/client.ts';
import { answerCalls } from './shell/attention.tsx';
import { Page } from './shell/page.tsx';
import { onKeyDown } from './shell/shortcuts.ts';
import { keepPolling, refresh } from './state/live.ts';
import { acrossReloads } from './state/remember.ts';
import { drawn } from './state/steady.ts';
import { loadWords } from './words/loaded.ts';

const connect = () => spendLinkToken().then(refresh);
// The words arrive while the session opens, so the first card does not wait for them.
const worded = loadWords();
const connected = connect();
// A new link that is pasted into this tab does not load the page again.
addEventListener('hashchange', connect);
addEventListener('keydown', onKeyDown);
// The browser would restore the scroll before there is anything to scroll.
history.scrollRestoration = 'manual';
const scrolledTo = acrossReloads('scroll', () => scrollY) ?? 0;

await worded;
render(<Page />, document.body);
await connected;
await drawn();
scrollTo(0, scrolledTo);
await Promise.all([keepPolling(), answerCalls()]);
