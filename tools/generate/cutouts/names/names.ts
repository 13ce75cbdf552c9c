import { listOf } from '../../../../src/library/vocabulary/lists.ts';
import type { Emoji } from '../emoji.ts';
import { readingOf } from '../readings.ts';
import { FACE_NAMES } from './faces.ts';
import { PEOPLE_NAMES } from './people.ts';
import { SIGN_NAMES } from './signs.ts';
import { THING_NAMES } from './things.ts';

/**
 * Icons whose cut-out has a plainer name than the emoji: that name, then its synonyms, as `listOf` reads them.
 * A name is never an everyday word on its own ("free", "cancer"), nor a phrase that a modelled thing can act out
 * ("woman shrugging"): those take "sign", "symbol" or "emoji" after them.
 */
const NAMES = new Map(Object.entries({ ...THING_NAMES, ...FACE_NAMES, ...PEOPLE_NAMES, ...SIGN_NAMES }));

/** The words for an emoji's cut-out, its name first, or undefined if it has none. */
export function namesOf(emoji: Emoji): string[] | undefined {
  const { icon = '', subgroup } = emoji;
  const written = NAMES.get(icon);
  // Lettered buttons with no name here are Japanese, and the scanner reads them as words of that language.
  if (!written && (readingOf(emoji) ?? subgroup === 'alphanum')) return undefined;
  const official = icon.replaceAll('-', ' ');
  const words = written ? listOf(written) : [official];
  if (!subgroup.startsWith('face') || !official.includes('face')) return words;
  return [...new Set([...words, ...words.map((word) => word.replace(/ face$/, ' emoji')), official])];
}
