import type { Translation } from './locale.ts';

export { clipTextOf } from './clip-text.ts';

const TRANSLATIONS = import.meta.glob<Translation>('./translations/*.ts', { import: 'default' });

/** The translation for a language tag, if one ships. */
export const translationFor = async (tag: string): Promise<Translation | undefined> =>
  TRANSLATIONS[`./translations/${tag.split('-')[0]}.ts`]?.();
