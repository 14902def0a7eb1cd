import { Marked, type MarkedToken, type Token, type TokenizerExtension, type Tokens } from 'marked';
import { GateError } from '../../../../model/errors.ts';
import { note } from '../../messages.ts';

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

const MARKUP = [
  /https?:\/\/[^\s[\]{}|]+/u, // Jira links a bare address, and a backslash would break it.
  /\\(?![\p{L}\p{N}])/u,
  /[{}[\]|]/u,
  /!(?=[^\s!][^!\n]*!)/u,
  /\?(?=\?\S)/u,
  /\((?=(?:[xiyn!?/]|on|off)\)(?![A-Za-z0-9]))/u, // Jira draws an icon for the (x) of f(x).
];
const markupWith = (opener: RegExp) => new RegExp([...MARKUP, opener].map(({ source }) => source).join('|'), 'gu');
/** Inside a word, as in a_b_c, these mark nothing. */
const IN_PROSE = markupWith(/(?<![\p{L}\p{N}])([*_+^~-])(?=\S.*?\1)/u);
/** Jira would pair the star of `*.ts` with one in the next code span. */
const IN_CODE = markupWith(/(?<![\p{L}\p{N}])[*_+^~-](?=\S)/u);

/** CommonMark wants a space where bold meets punctuation, and Chinese has none: **注意：**内容. */
const chineseBold: TokenizerExtension = {
  name: 'strong',
  level: 'inline',
  tokenizer(source) {
    const [raw, text = ''] = /^\*\*(?=\S)((?:[^*`\n]|`[^*`\n]*`){1,500})(?<=[^\s\\])\*\*(?!\*)/.exec(source) ?? [];
    if (!raw || !/[\p{Script=Han}\uFF00-\uFFEF]/u.test(text)) return undefined;
    return { type: 'strong', raw, text, tokens: this.lexer.inlineTokens(text) };
  },
};
const parser = new Marked({ extensions: [chineseBold] });

export function markdownToWiki(markdown: string): string {
  try {
    return blocks(parser.lexer(markdown));
  } catch (error) {
    throw error instanceof RangeError ? new GateError('input', note('jira.deepMarkdown')) : error;
  }
}

function blocks(tokens: Token[]): string {
  return tokens.map(block).filter(Boolean).join('\n\n');
}

function block(given: Token): string {
  const token = given as MarkedToken;
  switch (token.type) {
    case 'heading':
      return `h${token.depth}. ${inline(token.tokens)}`;
    case 'code':
      return code(token);
    case 'blockquote':
      // Jira's quotes do not nest.
      return `{quote}\n${blocks(token.tokens.flatMap(unquoted))}\n{quote}`;
    case 'list':
      return list(token, '');
    case 'table':
      return [row(token.header, '||'), ...token.rows.map((cells) => row(cells, '|'))].join('\n');
    case 'hr':
      return '----';
    case 'space':
    case 'def':
      return '';
    default:
      return inline('tokens' in token && token.tokens ? token.tokens : [token])
        .trim()
        .replace(/^([ \t]*)([#*-]+ )/gm, '$1\\$2')
        .replace(/^(h[1-6]|bq)\. /gm, '$1&#46; ');
  }
}

function unquoted(token: Token): Token[] {
  return token.type === 'blockquote' ? (token.tokens ?? []).flatMap(unquoted) : [token];
}

/** Nothing can be escaped inside a block, so it gets whichever fence its text does not hold. */
function code({ text, lang = '' }: Tokens.Code): string {
  const name = lang.split(/\s/)[0]?.toLowerCase() ?? '';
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

/** A blank line would end the list, so an item's blocks follow each other directly. */
function list({ ordered, items }: Tokens.List, outer: string): string {
  const bullet = outer + (ordered ? '#' : '*');
  const lines = items.map(({ tokens, task, checked }) => {
    const parts = tokens.map((token) => (token.type === 'list' ? list(token as Tokens.List, bullet) : block(token)));
    const box = task ? (checked ? '☑ ' : '☐ ') : '';
    return `${bullet} ${box}${tokens[0]?.type === 'list' ? '\n' : ''}${parts.filter(Boolean).join('\n')}`;
  });
  return lines.join('\n');
}

function row(cells: Tokens.TableCell[], bar: string): string {
  return `${bar}${cells.map((cell) => inline(cell.tokens).replaceAll('\n', ' \\\\ ') || ' ').join(bar)}${bar}`;
}

function inline(tokens: Token[]): string {
  const parts = tokens.map((given, index) => {
    const token = given as MarkedToken;
    // Beside a letter, which in Chinese is nearly always, a mark works only in braces.
    const touchesWord = /[\p{L}\p{N}]/u.test(
      `${tokens[index - 1]?.raw.at(-1) ?? ''}${tokens[index + 1]?.raw[0] ?? ''}`,
    );
    const marked = (mark: string, inner: Token[]) => ['', inline(inner), ''].join(touchesWord ? `{${mark}}` : mark);
    switch (token.type) {
      case 'strong':
        return marked('*', token.tokens);
      case 'em':
        return marked('_', token.tokens);
      case 'del':
        // One tilde is more often a range, as in 3~5, than a deletion.
        return token.raw.startsWith('~~') ? marked('-', token.tokens) : `\\~${inline(token.tokens)}\\~`;
      case 'codespan':
        return touchesWord ? `{{{}${literal(token.text, IN_CODE)}{}}}` : `{{${literal(token.text, IN_CODE)}}}`;
      case 'link':
        return token.text === token.href
          ? `[${address(token.href)}]`
          : `[${inline(token.tokens)}|${address(token.href)}]`;
      case 'image':
        return `!${address(token.href)}!`;
      case 'br':
        return '\n';
      case 'checkbox':
        return '';
      case 'escape':
        return /[*_+^~!-]/.test(token.text) ? `\\${token.text}` : literal(token.text);
      default:
        return /^<br\s*\/?>$/i.test(token.raw) ? '\n' : prose('text' in token ? token.text : token.raw);
    }
  });
  return parts.join('');
}

/** Markdown has no way to mention someone, so Jira's is kept. */
function prose(text: string): string {
  return text
    .split(/(\[~[\w.@-]+\])/)
    .map((part, index) => (index % 2 === 1 ? part : literal(part)))
    .join('');
}

function literal(text: string, markup = IN_PROSE): string {
  return text.replace(markup, (mark) => (mark.length > 1 ? mark : mark === '\\' ? '&#92;' : `\\${mark}`));
}

function address(href: string): string {
  return href.replace(/[[\]|!]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`);
}
