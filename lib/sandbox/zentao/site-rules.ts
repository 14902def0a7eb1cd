// What a site tells of its administrator's changes. Its API obeys few of them.
import { error, type Handler, json } from './exchange.ts';

const named = (words: string) => Object.fromEntries([['', ''], ...words.split(' ').map((word) => [word, word])]);

const STOCK = {
  resolutionList: named('bydesign duplicate external fixed notrepro postponed willnotfix tostory'),
  severityList: ['', '1', '2', '3', '4'],
  priList: ['', '1', '2', '3', '4'],
  osList: { ...named('all windows win10 osx android ios others'), win11: 'Windows 11', linux: 'Linux' },
  browserList: named('all chrome edge firefox safari other'),
};

export const siteRules: Record<string, Handler> = {
  '/langs': ({ state }) => json({ error: { notempty: '『%s』不能为空。' }, bug: { ...STOCK, ...state.custom.lists } }),
  '/requiredFields'({ state }) {
    if (state.isBefore('22')) return error('not found', 404);
    const fields = ['title', 'openedBuild'];
    const task = { create: { fields: ['execution', 'name', 'type', ...(state.custom.requiredOfTasks ?? [])] } };
    return json({ task, bug: { create: { fields: [...fields, ...state.custom.required] }, edit: { fields } } });
  },
};
