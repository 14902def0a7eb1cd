// Bundles the server, the library and the page into dist/. SQLite is the only package left to install.
import { rmSync, writeFileSync } from 'node:fs';
import { buildLibrary, buildPage, buildServer } from './build/bundles.ts';
import { writeDeclarations } from './build/declarations.ts';
import { thirdPartyNotices } from './build/notices.ts';
import { writeWords } from './build/words.ts';

const LIBRARY_ENTRIES = ['lib/index.ts', 'lib/sandbox/index.ts'];

rmSync('dist', { recursive: true, force: true });

const sources = await Promise.all([buildServer(), buildLibrary(LIBRARY_ENTRIES), buildPage()]);
writeWords('dist/ui');
writeDeclarations(LIBRARY_ENTRIES);
writeFileSync('dist/THIRD-PARTY-NOTICES.txt', thirdPartyNotices(sources.flat()));
