export type Values = Record<string, string | number>;

/** Where English needs a singular, a sentence is written `one|many` and `n` chooses. */
export function fillIn(template: string, values: Values = {}): string {
  const form = template.split('|').at(values.n === 1 ? 0 : -1) ?? '';
  return form.replace(/\{(\w+)\}/g, (_, name: string) => values[name]?.toLocaleString('en') ?? '');
}
