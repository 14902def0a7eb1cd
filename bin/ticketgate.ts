#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { GateError } from '../lib/model/errors.ts';
import { runCli } from './cli.ts';

const assetsDir = fileURLToPath(new URL('../ui', import.meta.url));

runCli(process.argv.slice(2), assetsDir)
  .catch((error) => {
    console.error(error instanceof GateError ? `ticketgate: ${error.message}` : error);
    return 1;
  })
  .then((exitCode) => process.stdout.write('', () => process.exit(exitCode)));
