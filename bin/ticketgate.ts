import { fileURLToPath } from 'node:url';
import { GateError } from '../lib/model/errors.ts';
import { runCli } from './cli.ts';
import { CommandError } from './command-error.ts';

const assetsDir = fileURLToPath(new URL('../ui', import.meta.url));

runCli(process.argv.slice(2), assetsDir)
  .catch((error) => {
    const isExpected = error instanceof CommandError || error instanceof GateError;
    console.error(isExpected ? `ticketgate: ${error.message}` : error);
    return 1;
  })
  .then((exitCode) => process.stdout.write('', () => process.exit(exitCode)));
