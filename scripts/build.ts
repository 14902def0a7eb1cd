// Bundles the server, the library and the page into dist/. SQLite is the only package left to install.
import { rmSync, writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { writeDeclarations } from './build/declarations.ts';
import { thirdPartyNotices } from './build/notices.ts';
import { buildServer, FOR_NODE } from './build/server.ts';
import { writeWords } from './build/words.ts';

const LIBRARY_ENTRIES = ['lib/index.ts', 'lib/sandbox/index.ts'];

rmSync('dist', { recursive: true, force: true });

const [server, library, page] = await Promise.all([
  buildServer(),
  build({
    ...FOR_NODE,
    entryPoints: LIBRARY_ENTRIES,
    outdir: 'dist/lib',
    // Bundled CommonJS packages require Node's own modules.
    banner: {
      js: "import { createRequire as requireAt } from 'node:module'; const require = requireAt(import.meta.url);",
    },
  }),
  build({
    entryPoints: ['ui/app.tsx', 'ui/app.css', 'ui/index.html', 'ui/icon.svg'],
    outdir: 'dist/ui',
    loader: { '.html': 'copy', '.svg': 'copy' },
    bundle: true,
    minify: true,
    format: 'esm',
    charset: 'utf8',
    target: 'es2022',
    metafile: true,
  }),
]);
writeWords('dist/ui');
writeDeclarations(LIBRARY_ENTRIES);
writeFileSync('dist/THIRD-PARTY-NOTICES.txt', thirdPartyNotices([server, library.metafile, page.metafile]));
