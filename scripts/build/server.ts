import { mkdirSync, writeFileSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { type BuildOptions, build, type Metafile, type Plugin, transform } from 'esbuild';

export const FOR_NODE = {
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  metafile: true,
} satisfies BuildOptions;

/** The SDK builds a JSON Schema validator at every start, for asking users questions. We never ask any. */
const withoutAjv: Plugin = {
  name: 'without-ajv',
  setup(bundler) {
    bundler.onLoad({ filter: /sdk.dist.esm.validation.ajv-provider\.js$/ }, () => ({
      contents: 'export class AjvJsonSchemaValidator {}',
    }));
  },
};

/** The command, as lazy chunks in the form that `bin/launcher.ts` loads. */
export async function buildServer(): Promise<Metafile> {
  const { outputFiles, metafile } = await build({
    ...FOR_NODE,
    entryPoints: { main: 'bin/ticketgate.ts' },
    // The launcher's cache goes by file name, so a name must change with its content.
    entryNames: '[name]-[hash]',
    outdir: 'dist/bin',
    plugins: [withoutAjv],
    minifySyntax: true,
    write: false,
  });
  // esbuild splits only ES modules, so each chunk is turned into CommonJS afterwards.
  for (const { path, text } of outputFiles) {
    const { code } = await transform(text.replace(/^#!.*/, ''), {
      format: 'cjs',
      minifyWhitespace: true,
      lineLimit: 160,
      legalComments: 'none',
      supported: { 'dynamic-import': false },
      define: { 'import.meta.url': 'importMetaUrl' },
      banner: `(function (module, exports, require, __filename) {'use strict';${text.includes('import.meta') ? "const importMetaUrl = require('node:url').pathToFileURL(__filename).href;" : ''}`,
      footer: '})',
    });
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, code);
  }
  writeFileSync('dist/bin/package.json', '{ "type": "commonjs" }\n');
  const main = outputFiles.map(({ path }) => basename(path)).find((name) => name.startsWith('main-'));
  await build({
    entryPoints: ['bin/launcher.ts'],
    outfile: 'dist/bin/ticketgate.js',
    bundle: true,
    platform: 'node',
    define: { MAIN_CHUNK: JSON.stringify(main) },
  });
  return metafile;
}
