// Builds dist/ whenever npm installs or packs a checkout. Plain JavaScript, since tsx may not be installed yet.
import { execFileSync } from 'node:child_process';
import { existsSync, realpathSync, rmSync } from 'node:fs';
import { join } from 'node:path';

const { npm_execpath = '', npm_config_global_prefix = '', _PACOTE_NO_PREPARE_: isGitClone } = process.env;

/**
 * Its output goes to stderr, because scripts read the tarball's name from `npm pack`.
 * @param {string[]} args
 */
const npm = (...args) =>
  execFileSync(process.execPath, [npm_execpath, '--global=false', '--dry-run=false', ...args], {
    stdio: ['ignore', 2, 2],
  });

// Installing runs this script again, which then builds.
if (existsSync('node_modules/tsx')) npm('run', 'build');
else npm('install', '--include=dev', '--no-audit', '--no-fund');

// For `npm install -g <git URL>`, npm 11 prepares its temporary clone globally too. That replaces the half-installed
// package with a link to the clone, which is about to be deleted. Put a real copy back.
const installed = join(npm_config_global_prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules/ticketgate');
if (isGitClone && existsSync(installed) && realpathSync(installed) === realpathSync('.')) {
  rmSync(installed);
  npm('install', '--global', '--install-links', '--ignore-scripts', '.');
}
