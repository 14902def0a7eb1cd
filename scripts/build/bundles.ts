// Each bundle resolves to the source files that went into it.
import { writeFileSync } from 'node:fs';
import { build as esbuild } from 'esbuild';
import { type BuildOptions, build, type RolldownOutput } from 'rolldown';
import { leanSdk } from './lean-sdk.ts';

const FOR_NODE = { platform: 'node', transform: { target: 'node20' } } satisfies BuildOptions;

/** The command: one chunk with all that a start needs, and lazy ones, in the form that `bin/launcher.ts` loads. */
export async function buildServer(): Promise<string[]> {
  const server = await build({
    ...FOR_NODE,
    input: { main: 'bin/ticketgate.ts' },
    plugins: leanSdk,
    output: {
      dir: 'dist/bin',
      format: 'cjs',
      strict: true,
      dynamicImportInCjs: false,
      // The launcher's cache goes by file name, so a name must change with its content.
      entryFileNames: '[name]-[hash].js',
      // Names and lines stay, for stack traces. V8 holds an ASCII source in half the memory.
      minify: { mangle: false, codegen: { removeWhitespace: false, asciiOnly: true } },
      comments: false,
      postBanner: '(function (module, exports, require, __filename) {',
      postFooter: '})',
    },
  });
  await esbuild({
    entryPoints: ['bin/launcher.ts'],
    outfile: 'dist/bin/ticketgate.js',
    bundle: true,
    platform: 'node',
    define: { MAIN_CHUNK: JSON.stringify(server.output[0].fileName) },
  });
  writeFileSync('dist/bin/package.json', '{ "type": "commonjs" }\n');
  return sourcesOf(server);
}

export async function buildLibrary(entries: string[]): Promise<string[]> {
  const input = Object.fromEntries(entries.map((entry) => [entry.replace(/^lib\/|\.ts$/g, ''), entry]));
  return sourcesOf(await build({ ...FOR_NODE, input, output: { dir: 'dist/lib', comments: false } }));
}

/** By esbuild, since Rolldown bundles no style sheets. */
export async function buildPage(): Promise<string[]> {
  const { metafile } = await esbuild({
    entryPoints: ['ui/app.tsx', 'ui/app.css', 'ui/index.html', 'ui/icon.svg'],
    outdir: 'dist/ui',
    loader: { '.html': 'copy', '.svg': 'copy' },
    bundle: true,
    minify: true,
    format: 'esm',
    charset: 'utf8',
    target: 'es2022',
    metafile: true,
  });
  return Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs));
}

function sourcesOf({ output }: RolldownOutput): string[] {
  return output.flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []));
}
