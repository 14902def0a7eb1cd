import ts from 'typescript';

/** Types for the package's entry points. They name no other package, since none is installed beside us. */
export function writeDeclarations(entries: string[]): void {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, '.');
  const output = { noEmit: false, declaration: true, emitDeclarationOnly: true, rootDir: '.', outDir: 'dist/types' };
  const program = ts.createProgram(entries, { ...options, ...output });

  // Only what the public types reach, which is far less than what the code imports.
  const reached = new Set(entries.map((entry) => ts.sys.resolvePath(entry)));
  for (const path of reached) {
    const { emitSkipped } = program.emit(program.getSourceFile(path), (file, text) => {
      ts.sys.writeFile(file, text);
      for (const { fileName } of ts.preProcessFile(text).importedFiles) {
        if (!fileName.startsWith('.')) throw new Error(`The public types of ${path} need ${fileName}`);
        reached.add(ts.sys.resolvePath(`${path}/../${fileName}`));
      }
    });
    if (emitSkipped) throw new Error(`The public types of ${path} cannot be written`);
  }
}
