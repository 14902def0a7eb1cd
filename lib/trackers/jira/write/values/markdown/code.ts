import { GateError } from '../../../../../model/errors.ts';
import { note } from '../../../messages.ts';

/** Jira prints an error above a code block in any other language. */
const LANGUAGES = [
  'actionscript',
  'ada',
  'applescript',
  'bash',
  'c',
  'c#',
  'c++',
  'cpp',
  'css',
  'erlang',
  'go',
  'groovy',
  'haskell',
  'html',
  'java',
  'javascript',
  'js',
  'json',
  'lua',
  'objc',
  'perl',
  'php',
  'python',
  'r',
  'ruby',
  'scala',
  'sh',
  'sql',
  'swift',
  'visualbasic',
  'xml',
  'yaml',
];
const LANGUAGE_ALIASES = new Map(
  Object.entries({ py: 'python', rb: 'ruby', shell: 'bash', yml: 'yaml', csharp: 'c#', cs: 'c#' }),
);

/** Nothing can be escaped inside a block, so it gets whichever fence its text does not hold. */
export function codeBlock(text: string, languageName = ''): string {
  const name = languageName.toLowerCase();
  const language = LANGUAGES.includes(name) ? name : LANGUAGE_ALIASES.get(name);
  const [holdsCode, holdsNoformat] = [/\{code[:}]/.test(text), /\{noformat[:}]/.test(text)];
  if (holdsCode && holdsNoformat)
    throw new GateError(
      'input',
      note('jira.bothFences', { one: '{code}', other: '{noformat}' }),
      'Attach it as a file.',
    );
  if (holdsNoformat || (language && !holdsCode)) return `{code:${language ?? 'none'}}\n${text}\n{code}`;
  return `{noformat}\n${text}\n{noformat}`;
}
