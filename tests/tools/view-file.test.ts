import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { viewFile } from '../../lib/trackers/shared/view-file.ts';

const ENGLISH = '10:00:01 INFO the request was served in 12 ms\n';
const CHINESE = '错误：数据库连接失败，请稍后重试\n';
const IN_GBK = Buffer.from('b4edcef3a3bacafdbeddbfe2c1acbdd3caa7b0dca3acc7ebc9d4baf3d6d8cad40a', 'hex');

const view = (bytes: Uint8Array, encoding?: string) =>
  viewFile({ name: 'a.log', place: 'its page', download: async () => bytes }, encoding);
const utf16 = (text: string) => Buffer.from(text, 'utf16le');

test.each([
  ['UTF-8', Buffer.from(`\uFEFF${CHINESE}`), CHINESE, undefined],
  ['GBK', IN_GBK, CHINESE, 'gb18030'],
  [
    'GBK, late in the log',
    Buffer.concat([Buffer.from(ENGLISH.repeat(5000)), IN_GBK]),
    ENGLISH.repeat(5000) + CHINESE,
    'gb18030',
  ],
  ['UTF-16 with a mark', utf16(`\uFEFF${CHINESE}`), CHINESE, 'utf-16le'],
  ['UTF-16 without', utf16(ENGLISH + CHINESE), ENGLISH + CHINESE, 'utf-16le'],
  ['UTF-16, big end first', utf16(`\uFEFF${CHINESE}`).swap16(), CHINESE, 'utf-16be'],
  ['one Latin-1 byte', Buffer.from(`${ENGLISH}José`, 'latin1'), `${ENGLISH}José`, 'windows-1252'],
  ['Windows punctuation', Buffer.from(`${ENGLISH}\x93\x805\x94`, 'latin1'), `${ENGLISH}“€5”`, 'windows-1252'],
])('%s is read, and any encoding but UTF-8 is named', async (_, bytes, text, encoding) => {
  expect(await view(bytes)).toEqual({ size: bytes.length, text, encoding });
});

test('a given encoding overrides what the bytes suggest', async () => {
  expect(await view(Buffer.from('c2a1', 'hex'), 'GBK')).toMatchObject({ text: '隆', encoding: 'gbk' });
  expect(await view(Buffer.from(CHINESE).subarray(0, 7), 'utf-8')).toMatchObject({ text: '错误\uFFFD' });
  await expect(view(IN_GBK, 'ansi')).rejects.toThrow(/"ansi" is not a known encoding.*gbk/);
});

test.each([
  ['an archive', gzipSync(ENGLISH)],
  ['a document', Buffer.from('%PDF-1.4\n%\xe2\xe3\xcf\xd3\n1 0 obj', 'latin1')],
  ['a program', Buffer.from('7f454c4602010100000000000000000003003e00', 'hex')],
  ['zeros', Buffer.alloc(64)],
])('%s is refused, whatever the encoding', async (_, bytes) => {
  for (const encoding of [undefined, 'gbk', 'utf-16le']) {
    await expect(view(bytes, encoding)).rejects.toThrow(/neither an image nor text.*its page/);
  }
});
