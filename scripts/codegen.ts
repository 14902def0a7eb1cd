// npm run codegen                   writes generated/ and the tool reference
// npm run codegen -- --verify       fails if they are not current
// npm run codegen -- --check FILE   compares specs/jira.yaml with Atlassian's OpenAPI document
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { parseArgs } from 'node:util';
import { generate } from './codegen/generate.ts';
import { type Spec, SpecFiles } from './codegen/spec-files.ts';
import { mismatches } from './codegen/vendor-check.ts';

const { values } = parseArgs({ options: { check: { type: 'string' }, verify: { type: 'boolean' } } });

function report(problems: string[], allWell: string): void {
  console.log(problems.join('\n') || allWell);
  if (problems.length > 0) process.exitCode = 1;
}

if (values.check) {
  const specs = new SpecFiles('specs');
  const ours = { paths: specs.read<Spec>('jira.yaml').paths };
  for (const item of Object.values(ours.paths)) {
    for (const operation of Object.values(item)) operation.parameters = specs.inline(operation.parameters, 'jira.yaml');
  }
  report(
    mismatches(ours, JSON.parse(readFileSync(values.check, 'utf8'))),
    "specs/jira.yaml agrees with the vendor's document.",
  );
} else {
  const stale = Object.entries(await generate('specs')).filter(
    ([path, text]) => !existsSync(path) || readFileSync(path, 'utf8') !== text,
  );
  if (values.verify) {
    report(
      stale.map(([path]) => `${path} is stale: run npm run codegen`),
      'generated/ is current.',
    );
  } else {
    for (const [path, text] of stale) {
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, text);
      console.log(`wrote ${path}`);
    }
  }
}
