import { type ChildProcess, spawn } from 'node:child_process';
import { release } from 'node:os';
import { credentialNames, SITES } from '../settings/sites.ts';

/** A launcher that is still running after this long is the browser itself. */
const LAUNCH_MS = 1000;

/** Hands `link` to `program`, or to the default browser. Resolves to whether that seems to have worked. */
export async function openBrowser(link: string, program: string | undefined): Promise<boolean> {
  // The settings have been read, and a browser, which outlives us, has no use for these.
  for (const name of [...SITES.flatMap(credentialNames), 'TICKETGATE_HTTP_TOKEN']) delete process.env[name];
  if (program) return launched(spawn(program, [link], { stdio: 'ignore', detached: true }));
  // Some clients strip the environment, so WSL is known by its kernel.
  const hasDesktop = process.env.DISPLAY || process.env.WAYLAND_DISPLAY || /microsoft/i.test(release());
  if (process.platform === 'linux' && !hasDesktop) return false;
  const { default: open } = await import('open');
  return open(link).then(launched, () => false);
}

function launched(child: ChildProcess): Promise<boolean> {
  child.unref();
  if (child.exitCode !== null) return Promise.resolve(child.exitCode === 0);
  return new Promise((resolve) => {
    setTimeout(resolve, LAUNCH_MS, true);
    child.once('error', () => resolve(false));
    child.once('exit', (code) => resolve(code === 0));
  });
}
