import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { assertSoundText } from '../../lib/policy/text.ts';
import { normalise } from '../../lib/trackers/arguments.ts';
import { clip, compactJson, jsonBytes, table } from '../../lib/trackers/shared/reply.ts';

const schema = {
  type: 'object',
  properties: {
    id: { type: 'integer' },
    flag: { type: 'boolean' },
    text: { type: 'string' },
    status: { type: 'string', enum: ['active'] },
    list: { type: 'array', items: { type: 'string' } },
    nested: { type: 'object', properties: { build: { type: 'string' } } },
    fields: { type: 'object' },
  },
};

describe('arguments', () => {
  test.each([
    [{ id: '890' }, { id: 890 }],
    [{ id: ' #890 ' }, { id: 890 }],
    [{ id: '8e2' }, { id: '8e2' }],
    [{ id: '12345678901234567890' }, { id: '12345678901234567890' }],
    [
      { flag: 'False', status: ' Active' },
      { flag: false, status: 'active' },
    ],
    [{ list: 'trunk' }, { list: ['trunk'] }],
    [{ list: '["a", 11]' }, { list: ['a', '11'] }],
    [{ list: '[beta] 1.0' }, { list: ['[beta] 1.0'] }],
    [{ nested: '{"build": 11}' }, { nested: { build: '11' } }],
    [{ id: null, text: '', nested: { build: null } }, { nested: {} }],
    [{ fields: { Labels: null, Count: '3' } }, { fields: { Labels: null, Count: '3' } }],
  ])('%j is read as %j', (given, read) => expect(normalise(given, schema)).toEqual(read));

  test('free text is never touched', () => {
    const texts = fc.oneof(fc.string({ minLength: 1 }), fc.json(), fc.constantFrom(' #890 ', 'null', '\r\n'));
    fc.assert(
      fc.property(texts, (text) => void expect(normalise({ text }, schema)).toEqual({ text })),
      { seed: 1 },
    );
  });

  test.each([
    ['labels', /"labels". If it is a field, put it in `extra_fields`./],
    ['assignedTo', /"assignedTo". If it is a field/],
    ['issueKey', /Did you mean issue_key\?/],
    ['key', /Did you mean issue_key\?/],
  ])('%s is pointed only to what is near', (name, advice) => {
    const properties = { issue_key: {}, format: {}, offset: {}, extra_fields: { 'x-fields': true } };
    expect(() => normalise({ [name]: 'x' }, { type: 'object', properties })).toThrow(advice);
  });

  test('an unknown name is refused with the nearest', () => {
    expect(() => normalise({ nested: { biuld: 'x' } }, schema)).toThrow(/"biuld". Did you mean build\?/);
    expect(() => normalise(JSON.parse('{"__proto__": 1}'), schema)).toThrow(/Unknown argument/);
  });

  test('text that is too long, broken or cut short is refused at any depth', () => {
    const cut = clip('x'.repeat(99), 20, () => 'read on');
    expect(() => assertSoundText({ a: { body: '字'.repeat(400_000) } }, 'read')).toThrow(
      /body is over the limit of 1 MB/,
    );
    expect(() => assertSoundText({ a: ['\ud83d'] }, 'write')).toThrow(/half of a Unicode character/);
    expect(() => assertSoundText({ a: { b: cut } }, 'write')).toThrow(/cut short/);
    expect(() => assertSoundText({ a: '😀', b: cut }, 'read')).not.toThrow();
  });
});

describe('replies', () => {
  test('reading a clipped text piece by piece gives all of it, each piece within its budget', () => {
    fc.assert(
      fc.property(
        fc.string({ unit: 'binary', maxLength: 300, size: 'max' }),
        fc.integer({ min: 30, max: 200 }),
        (text, budget) => {
          let read = '';
          for (let offset = 0, more = true; more; ) {
            more = false;
            const onward = (next) => {
              [offset, more] = [next, true];
              return 'next';
            };
            const piece = clip(text, budget, onward, offset).replace(/\[…cut by ticketgate.*$/, '');
            expect(jsonBytes(piece)).toBeLessThanOrEqual(budget);
            expect(piece.isWellFormed()).toBe(true);
            read += piece;
          }
          expect(read).toBe(text);
        },
      ),
      { seed: 2 },
    );
  });

  test('a table drops empty columns, and says where the next page starts', () => {
    const records = [1, 2, 3].map((id) => ({ id, note: null, title: 'x'.repeat(40) }));
    expect(table(records, { total: 9, offset: 4, budget: 120 })).toMatchObject({
      columns: ['id', 'title'],
      next: 6,
      total: 9,
    });
    expect(compactJson(table([]))).toBe('{"total":0,"columns":[],"rows":[]}');
  });

  test('empty values go, and zero and false stay', () => {
    expect(compactJson({ a: 0, b: false, c: '', d: [], e: { f: null }, g: ['', 1] })).toBe(
      '{"a":0,"b":false,"g":["",1]}',
    );
  });
});
