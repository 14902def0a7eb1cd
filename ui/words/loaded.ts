import { computed, signal } from '@preact/signals';
import type { Language, Messages } from '../../lib/model/notes.ts';
import { preference } from '../state/remember.ts';

const chosen = preference<Language>('language', ['en', 'zh']);
const browserLanguage = navigator.languages.find((tag) => /^(en|zh)\b/.test(tag))?.startsWith('zh') ? 'zh' : 'en';

const loaded = signal<{ language: Language; messages: Messages }>({
  language: chosen.value ?? browserLanguage,
  messages: {},
});

export const language = computed(() => loaded.value.language);
export const messages = computed(() => loaded.value.messages);

/** The page speaks one language at a time, so each sentence stands for both. */
export async function loadWords(language = loaded.value.language): Promise<void> {
  const words: Record<string, string> = await (await fetch(`/words.${language}.json`)).json();
  const sentences = Object.entries(words).map(([code, text]) => [code, { en: text, zh: text }]);
  loaded.value = { language, messages: Object.fromEntries(sentences) };
}

export async function switchLanguage(): Promise<void> {
  chosen.value = language.value === 'zh' ? 'en' : 'zh';
  await loadWords(chosen.value);
}
