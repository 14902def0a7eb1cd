// Bundles the server, the library and the page into dist/. SQLite is the only package left to install.
import { rmSync } from 'node:fs';
import { build } from 'esbuild';

rmSync('dist', { recursive: true, force: true });

await Promise.all([
  build({
    entryPoints: ['bin/ticketgate.ts', 'lib/index.ts'],
    outdir: 'dist',
    chunkNames: 'chunks/[name]-[hash]',
    bundle: true,
    splitting: true,
    format: 'esm',
    platform: 'node',
    target: 'node20',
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
  }),
]);
