import { singularsOf, stemsOf } from '../../src/director/inflection.ts';
import { Lexicon } from '../../src/director/read/lexicon.ts';
import { scan } from '../../src/director/read/scan.ts';
import { termsOf } from '../../src/director/read/terms.ts';
import { WORLD_WORDS } from '../../src/library/generated/catalog.ts';
import { CORE } from '../../src/library/vocabulary/core.ts';
import { listOf } from '../../src/library/vocabulary/lists.ts';
import type { Row } from './rows.ts';

/** The spec's seven worlds, in its order. */
export const RANKED_WORLDS = Object.keys(WORLD_WORDS)
  .filter((name) => WORLD_WORDS[name]!.order)
  .sort((a, b) => WORLD_WORDS[a]!.order! - WORLD_WORDS[b]!.order!);

/** The game's own words for those worlds, beside their names. */
const KEYWORDS =
  'galaxy star planet moon rocket sea water wave fish storm jungle tree nature street car chase cyber neon ' +
  'sand cactus winter ice volcano fire outer_space';

/**
 * What the core must borrow from the whole vocabulary: the game's keywords, the props of verbs, and
 * every sense of any phrase that is made of core words, since such a prompt never loads the dictionary.
 */
export function coreExtrasOf(whole: Lexicon): Row[] {
  const written = new Lexicon(CORE);
  const seeds = new Set([
    ...Object.keys(WORLD_WORDS)
      .flatMap(singularsOf)
      .filter((word) => whole.phrases.get(word)?.place),
    // "Painting" is a thing, but also a form of a verb.
    ...[...written.phrases.keys()]
      .flatMap((word) => stemsOf(word, 'ing'))
      .filter((stem) => whole.phrases.get(stem)?.verb),
    ...listOf(KEYWORDS),
    ...[...whole.phrases.values()].flatMap(({ prop }) => prop ?? []),
  ]);
  const core = new Lexicon(CORE);
  for (const word of [...seeds, ...written.phrases.keys()])
    core.phrases.set(word, whole.phrases.get(word) ?? {});
  const isCore = (words: string[]): boolean =>
    Boolean(core.lookUp(words)) || [...termsOf(scan(words.join(' ')), core)].every((term) => term.known);
  return [...whole.phrases].flatMap(([phrase, senses]): Row[] => {
    const added = Object.entries(senses).filter(([sense]) => !(sense in (written.phrases.get(phrase) ?? {})));
    return added.length > 0 && isCore(phrase.split(' ')) ? [[phrase, Object.fromEntries(added)]] : [];
  });
}
