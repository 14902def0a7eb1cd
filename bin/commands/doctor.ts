import { statSync } from 'node:fs';
import { messageOf } from '../../lib/model/errors.ts';
import { CallLogFile } from '../../lib/store/call-log-file.ts';
import { dataFiles } from '../../lib/store/paths.ts';
import { Store } from '../../lib/store/store.ts';
import manifest from '../../package.json' with { type: 'json' };
import { commandLine } from '../command-line.ts';
import { configFileOf, loadSettings, type Settings } from '../settings/index.ts';
import type { Texts } from '../settings/names.ts';
import { siteOf } from '../settings/sites.ts';
import { tooManyTools } from '../setup/check-tools.ts';
import { checkTracker } from '../setup/check-tracker.ts';
import { type Finding, show } from '../setup/finding.ts';

/** Changes nothing in a tracker, and sends nothing from the queue. */
export async function doctor(env: Texts, givenFile: string | undefined): Promise<number> {
  let exitCode = 0;
  const report = (subject: string, finding: Finding) => {
    show(subject, finding);
    if (finding.fault) exitCode = 1;
  };
  console.log(`ticketgate ${manifest.version} on Node ${process.versions.node} (${process.platform})`);
  let settings: Settings;
  try {
    settings = loadSettings(env, givenFile);
  } catch (error) {
    report('Settings', { fault: 'settings', text: messageOf(error) });
    return exitCode;
  }
  const { gateway, trackers, warnings } = settings;

  report('Settings', checkConfigFile(configFileOf(givenFile)));
  for (const warning of warnings.concat(tooManyTools(gateway) ?? [])) console.log(`note  ${warning}`);
  report('Database', checkDatabase(gateway.dataDir));
  if (trackers.length === 0) {
    const fix = "Run ticketgate init. Settings in a client's own `env` block cannot be seen from here.";
    report('Trackers', { fault: 'settings', text: 'None is set up.', fix });
  }
  for (const tracker of trackers) report(siteOf(tracker).label, await checkTracker(tracker, gateway));
  return exitCode;
}

function checkConfigFile(file: string): Finding {
  const mode = statSync(file, { throwIfNoEntry: false })?.mode;
  if (mode === undefined) return { text: `from the environment alone; there is no ${file}` };
  const isShared = process.platform !== 'win32' && (mode & 0o044) !== 0;
  return { text: file, ...(isShared && { fix: `Others can read it. Run ${commandLine(['chmod', '600', file])}` }) };
}

function checkDatabase(dataDir: string): Finding {
  const files = dataFiles(dataDir);
  try {
    const store = new Store(files.operations);
    store.transaction(() => store.find.revisions());
    store.close();
    const callLog = new CallLogFile(files.callLog);
    callLog.append([]);
    callLog.close();
    return { text: dataDir };
  } catch (error) {
    return { fault: 'database', text: messageOf(error) };
  }
}
