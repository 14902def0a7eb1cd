#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { startApp } from './app.ts';
import { serveStdio } from './mcp/stdio.ts';
import { loadSettings } from './settings/index.ts';

const app = startApp(await loadSettings(process.env), fileURLToPath(new URL('../ui', import.meta.url)));
const signalled = new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
await Promise.race([serveStdio(app.gateway.agent), signalled]);
await app.close();
process.stdout.write('', () => process.exit());
