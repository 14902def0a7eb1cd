import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

/** The licence of every package that went into the bundles. */
export function thirdPartyNotices(sources: string[]): string {
  const packageOf = (source: string) => /^.*node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/.exec(resolve(source))?.[0] ?? [];
  const packages = new Set(sources.flatMap(packageOf));
  const notices = [...packages].map((directory) => {
    const { name, version, license } = JSON.parse(readFileSync(join(directory, 'package.json'), 'utf8'));
    const files = readdirSync(directory).filter((file) => /^(licen[cs]e|notice)/i.test(file));
    return [
      `${name} ${version} (${license})`,
      ...files.map((file) => readFileSync(join(directory, file), 'utf8').trim()),
    ].join('\n\n');
  });
  return `${notices.sort().join(`\n\n${'-'.repeat(80)}\n\n`)}\n`;
}
