import { basename } from 'node:path';
import { sha256 } from '../../model/digest.ts';
import { GateError } from '../../model/errors.ts';
import type { FrozenFile, Operation } from '../../model/operation.ts';
import type { FileContent } from '../../model/planning.ts';
import { risksOfFile } from '../../policy/file-access.ts';
import type { RiskFinding } from '../../policy/risk.ts';
import { mediaTypeOf } from '../../trackers/shared/media-type.ts';
import { note } from '../messages.ts';
import type { QueueServices } from '../services.ts';
import { assertFileFits, fileRulesOf, readLocalFile } from './local-files.ts';

/** The files that one operation freezes while it is planned. */
export class FrozenFiles {
  readonly all: FileContent[] = [];

  /** When planning again, `earlier` is the version whose bytes are kept. */
  constructor(
    private readonly services: QueueServices,
    private readonly earlier?: Operation,
  ) {}

  freeze(name: string, bytes: Uint8Array, origin?: Pick<FrozenFile, 'givenPath' | 'sourcePath'>): FileContent {
    assertFileFits(name, bytes.length);
    if (this.services.secrets.appearIn(bytes)) throw new GateError('policy', note('plan.credentialInFile', { name }));
    const file = { sha256: sha256(bytes), name, size: bytes.length, mediaType: mediaTypeOf(bytes), ...origin };
    this.all.push({ file, bytes });
    return { file, bytes };
  }

  async read(givenPath: string, name = basename(givenPath)): Promise<FileContent> {
    const { path, bytes } = this.earlier
      ? this.#frozenBefore(this.earlier, givenPath)
      : await readLocalFile(givenPath, await fileRulesOf(this.services.options));
    return this.freeze(name, bytes, { givenPath, sourcePath: path });
  }

  async risks(): Promise<RiskFinding[]> {
    const paths = this.all.flatMap(({ file }) => file.sourcePath ?? []);
    const rules = paths.length > 0 ? await fileRulesOf(this.services.options) : undefined;
    return rules ? paths.flatMap((path) => risksOfFile(path, rules)) : [];
  }

  #frozenBefore({ files }: Operation, givenPath: string): { path: string; bytes: Uint8Array } {
    const file = files.find((candidate) => candidate.givenPath === givenPath);
    const bytes = file && this.services.store.find.file(file.sha256);
    if (!file?.sourcePath || !bytes) throw new GateError('storage', note('file.frozenMissing', { path: givenPath }));
    return { path: file.sourcePath, bytes };
  }
}

/** Whether the local files that were frozen still hold the same bytes. */
export async function areUnchanged({ options }: QueueServices, files: FrozenFile[]): Promise<boolean> {
  for (const { givenPath, sha256: frozen } of files) {
    if (givenPath && sha256((await readLocalFile(givenPath, await fileRulesOf(options))).bytes) !== frozen)
      return false;
  }
  return true;
}

export function haveSameLocalFiles(a: Pick<Operation, 'files'>, b: Pick<Operation, 'files'>): boolean {
  const hashes = ({ files }: typeof a) => files.flatMap((file) => (file.givenPath ? file.sha256 : [])).join();
  return hashes(a) === hashes(b);
}
