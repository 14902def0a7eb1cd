import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import type { Endpoint } from '../../lib/model/request.ts';

export interface SpecOperation {
  operationId?: string;
  'x-effect'?: Endpoint['effect'];
  /** Why the vendor's own document lacks this endpoint. */
  'x-undocumented'?: string;
  parameters?: { name: string; in: string; required?: boolean; schema?: object; 'x-undocumented'?: string }[];
}

export interface Spec {
  info?: { title: string };
  paths: Record<string, Record<string, SpecOperation>>;
  components?: { schemas?: Record<string, object> };
}

const METHODS = ['get', 'post', 'put', 'patch', 'delete', 'head', 'options', 'trace'];

/** The YAML files of one `specs/` directory. */
export class SpecFiles {
  readonly #parsed = new Map<string, unknown>();

  constructor(private readonly directory: string) {}

  /** A tracker is whatever has a `<name>.tools.yaml`. */
  trackers(): string[] {
    return readdirSync(this.directory).flatMap((file) => /^(.+)\.tools\.yaml$/.exec(file)?.[1] ?? []);
  }

  read<T>(file: string): T {
    if (!this.#parsed.has(file)) this.#parsed.set(file, parse(readFileSync(join(this.directory, file), 'utf8')));
    return this.#parsed.get(file) as T;
  }

  /** A copy of `node`, which stands in `file`, with each `$ref` replaced. Keywords beside a `$ref` win. */
  inline<T>(node: T, file: string): T {
    if (Array.isArray(node)) return node.map((item) => this.inline(item, file)) as T;
    if (typeof node !== 'object' || node === null) return node;
    const { $ref, ...rest } = node as Record<string, unknown>;
    const own = Object.fromEntries(Object.entries(rest).map(([key, value]) => [key, this.inline(value, file)]));
    if (typeof $ref !== 'string') return own as T;
    const [otherFile, pointer = ''] = $ref.split('#');
    const source = otherFile || file;
    const found = pointer
      .split('/')
      .slice(1)
      .reduce((parent, key) => (parent as Record<string, unknown> | undefined)?.[key], this.read<unknown>(source));
    if (found === undefined) throw new Error(`${file}: ${$ref} points at nothing`);
    return { ...this.inline(found, source), ...own } as T;
  }
}

export function operationsOf(spec: Spec): { method: string; path: string; operation: SpecOperation }[] {
  return Object.entries(spec.paths).flatMap(([path, item]) =>
    Object.entries(item)
      .filter(([method]) => METHODS.includes(method))
      .map(([method, operation]) => ({ method: method.toUpperCase(), path, operation })),
  );
}
