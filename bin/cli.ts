import { parseArgs } from 'node:util';
import { messageOf } from '../lib/model/errors.ts';
import manifest from '../package.json' with { type: 'json' };
import { CommandError } from './command-error.ts';
import { serve } from './commands/serve.ts';
import { loadSettings } from './settings/index.ts';
import type { Texts } from './settings/names.ts';

const HELP = `${manifest.description}

Usage: ticketgate [command] [options]

Commands:
  (none)   Serve MCP. This is what a client runs
  init     Ask for a site and credentials, test and save them, and print a client's snippet
  doctor   Check the settings, the database and each tracker, and say how to fix what fails
  review   Serve the review page and print its link, for SSH, WSL or any time you like

Options:
  --config FILE     Read settings from FILE instead of your own config file
  --data-dir DIR    Keep the queue in DIR
  --transport KIND  Serve over stdio (the default) or http
  --demo            Use imitation trackers and throw-away data. Try: ticketgate review --demo
  -h, --help        Show this text
  -v, --version     Show the version

No command approves a change: only a person does, on the review page.`;

const OPTIONS = {
  config: { type: 'string' },
  'data-dir': { type: 'string' },
  transport: { type: 'string' },
  demo: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const;

/** The options that each command takes. */
const COMMANDS = new Map([
  [undefined, ['config', 'data-dir', 'transport', 'demo']],
  ['review', ['config', 'data-dir', 'demo']],
  ['doctor', ['config', 'data-dir']],
  ['init', ['config']],
]);

/** Resolves to the exit code. Serving over stdio is the only path that loads with this file. */
export async function runCli(args: string[], assetsDir: string): Promise<number> {
  const { command, options } = parse(args);
  if (options.help || options.version) {
    console.log(options.help ? HELP : manifest.version);
    return 0;
  }
  const env: Texts = {
    ...process.env,
    ...(options.transport && { MCP_TRANSPORT: options.transport }),
    ...(options['data-dir'] && { TICKETGATE_DATA_DIR: options['data-dir'] }),
  };
  if (command === 'init') return (await import('./commands/init.ts')).init(env, options.config);
  if (command === 'doctor') return (await import('./commands/doctor.ts')).doctor(env, options.config);
  if (options.demo) {
    const demo = await import('./commands/demo.ts');
    await (command === 'review' ? demo.reviewDemo : demo.serveDemo)(env, assetsDir);
  } else {
    const settings = loadSettings(env, options.config);
    await (command === 'review' ? (await import('./commands/review.ts')).review : serve)(settings, assetsDir);
  }
  return 0;
}

function parse(args: string[]) {
  try {
    const { values, positionals } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
    const [command, extra] = positionals;
    if (command === 'help' || values.help || values.version) return { options: { help: !values.version, ...values } };
    const allowed = COMMANDS.get(command);
    if (!allowed || extra !== undefined) throw new Error(`There is no command "${positionals.join(' ')}"`);
    const stray = Object.keys(values).find((name) => !allowed.includes(name));
    if (stray) throw new Error(`${command} does not take --${stray}`);
    if (values.demo && (values.config ?? values['data-dir'])) throw new Error('--demo has its own settings and data');
    if (!['stdio', 'http'].includes(values.transport ?? 'stdio')) throw new Error('--transport is stdio or http');
    return { command, options: values };
  } catch (error) {
    throw new CommandError(`${messageOf(error).split('. ')[0]}. See ticketgate --help.`);
  }
}
