import { render } from 'preact';
import { spendLinkToken } from './api/client.ts';
import { Page } from './shell/page.tsx';
import { onKeyDown } from './shell/shortcuts.ts';
import { keepPolling, refresh } from './state/live.ts';
import { acrossReloads } from './state/remember.ts';

const connect = () => spendLinkToken().then(refresh);
const connected = connect();
// A new link that is pasted into this tab does not load the page again.
addEventListener('hashchange', connect);
addEventListener('keydown', onKeyDown);
// The browser would restore the scroll before there is anything to scroll.
history.scrollRestoration = 'manual';
const scrolledTo = acrossReloads('scroll', () => scrollY) ?? 0;

render(<Page />, document.body);
await connected;
scrollTo(0, scrolledTo);
await keepPolling();
