import type { Inputs } from '../../../../generated/zentao/inputs.ts';
import { GateError } from '../../../model/errors.ts';
import type { ToolOutput } from '../../../model/tool.ts';
import { choices } from '../../shared/choices.ts';
import { clip, REPLY_BUDGET } from '../../shared/reply.ts';
import { viewFile } from '../../shared/view-file.ts';
import { download } from '../client/download.ts';
import type { Reader } from '../client/reader.ts';
import { chosenItem, type ItemEndpoints, loadItem } from '../lookup/items.ts';
import type { ItemKind } from '../lookup/values.ts';
import { itemNote, note } from '../messages.ts';
import { contentOf, QUOTE, wholeText } from './content.ts';
import { withCurrentStory } from './current-story.ts';

/** A file is reached through its item, since nothing else says which product it belongs to. */
export async function getFile(
  args: Inputs['getFile'],
  reader: Reader<ItemEndpoints[ItemKind] | 'downloadFile'>,
): Promise<ToolOutput> {
  const { fileId, offset } = args;
  const { item, storyChanged } = await withCurrentStory(
    reader,
    await loadItem(reader, chosenItem(args, ['bug', 'task', 'story'])),
  );
  const content = contentOf(item, reader.baseUrl);
  const page = (text: string) => clip(text, REPLY_BUDGET, (next) => `call again with offset ${next}`, offset);
  if (!fileId) {
    const text = wholeText(content);
    const startsMidLine = offset && offset < text.length && text[offset - 1] !== '\n';
    return {
      data: { storyChanged, text: `${startsMidLine ? QUOTE : ''}${page(text)}` },
      about: { kind: item.kind, id: `${item.id}` },
    };
  }

  const file = content.files.find(({ id }) => id === fileId);
  if (!file) {
    const known = content.files.map(({ id, name = 'image' }) => `${id} ${name}`);
    const values = { id: fileId, item: itemNote(item), choices: choices(`${fileId}`, known) };
    throw new GateError('not_found', note('zentao.noFile', values));
  }
  const source = {
    ...file,
    name: file.name ?? `fileId:${fileId}`,
    place: `${reader.baseUrl}, on ${item.kind} #${item.id}`,
    download: () => download(reader, file),
  };
  const { size, text, encoding, images } = await viewFile(source, args.encoding);
  return { data: { fileId, name: file.name, size, encoding, text: text && page(text) }, images };
}
