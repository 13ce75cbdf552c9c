import { FEATURES, LIQUIDS, MASSES, PARTS, SURFACES, WARES } from '../../../library/vocabulary/makeovers.ts';
import type { Role } from '../../../screenplay/screenplay.ts';
import { spanOf } from '../../span.ts';
import { isModelled, thingOf, traitsOf } from '../things.ts';
import { lexicon } from '../words/look-up.ts';
import type { Appearance } from './looks.ts';
import { qualitiesIn, type Word } from './makeover-phrase.ts';

/** What changes: a thing, or one part of it. */
export interface Subject {
  thing: string;
  match: Role['match'];
  noun: Word;
  /** What is said of the whole, and stays so. */
  own: Appearance;
  part?: string;
  isLiquid?: boolean;
  /** A garment that it must wear, to have that part. */
  garment?: string;
}

type Whole = Pick<Subject, 'thing' | 'match' | 'noun' | 'own'>;

/** The thing that some words end with, if all before it describe it. */
function wholeIn(words: readonly Word[]): Whole | undefined {
  for (let at = 0; at < words.length; at++) {
    const name = words.slice(at);
    const entry = lexicon().lookUp(name.map(({ text }) => text));
    const mass = MASSES.get(entry?.base ?? name.map(({ text }) => text).join(' '));
    const thing =
      WARES.get(entry?.base ?? '') ?? (isModelled(entry?.thing) ? entry!.thing : (mass ?? thingOf(entry)));
    const { color, size, finish, kind } = words[at]!;
    if (thing) {
      const noun = { ...name.at(-1)!, ...entry, ...spanOf(name), group: undefined };
      const match = thing === entry?.base ? 'exact' : entry?.thing || mass ? 'synonym' : 'stand-in';
      const own = { ...(mass === 'rock' && { color: 'black' as const }), ...qualitiesIn(words.slice(0, at)) };
      return { thing, match, noun, own };
    }
    // A water cup is a cup.
    if (!(color ?? size ?? finish) && kind !== 'drink' && !LIQUIDS.includes(words[at]!.base))
      return undefined;
  }
  return undefined;
}

function partOf(whole: Whole | undefined, word: Word): Subject | undefined {
  const feature = traitsOf(whole?.thing).has('person') && FEATURES.get(word.base.replace(/s$/, ''));
  if (whole && feature) return { ...whole, part: feature };
  if (!whole || SURFACES.includes(word.base)) return whole;
  if (LIQUIDS.includes(word.base)) return { ...whole, part: 'liquid', isLiquid: true };
  const garment = thingOf(word);
  if (traitsOf(whole.thing).has('person'))
    return traitsOf(garment).has('clothing') ? { ...whole, part: garment, garment } : undefined;
  const part = [word.base, word.base.replace(/s$/, '')].find((name) => PARTS.has(name));
  return part ? { ...whole, part } : undefined;
}

/** "A pile of sand", "a glass of water", "the roof of a house", "the water in a glass". */
function linked(first: Word[], second: Word[]): Subject | undefined {
  const [head, other] = [first.at(-1), second.at(-1)];
  if (!head || !other) return undefined;
  if (/^(piece|lump|chunk)$/.test(head.base) && MASSES.has(other.text)) return wholeIn(second);
  if (MASSES.get(head.base) === 'sandpile') {
    const heap = wholeIn(first);
    const color =
      other.base === 'snow' ? 'white' : /^(dirt|earth|soil)$/.test(other.base) ? 'brown' : undefined;
    return heap && (color || other.base === 'sand') ? { ...heap, own: color ? { color } : {} } : undefined;
  }
  return LIQUIDS.includes(other.base) ? partOf(wholeIn(first), other) : partOf(wholeIn(second), head);
}

export function subjectIn(words: Word[]): Subject | undefined {
  const last = words.at(-1)!;
  const link = words.findIndex(({ text }) => /^(of|in|on)$/.test(text));
  if (link >= 0) return linked(words.slice(0, link), words.slice(link + 1));
  const owner = words.slice(0, -1).filter(({ marker }) => marker !== 'possessive');
  const isOwned = owner.length < words.length - 1;
  const whole = isOwned ? undefined : wholeIn(words);
  if (whole && LIQUIDS.includes(last.base)) return partOf(whole, last);
  if (whole && (isModelled(whole.thing) || !PARTS.has(last.base) || owner.length === 0)) return whole;
  // A storage box is a box, whatever storage is.
  if (owner.length > 0)
    return partOf(wholeIn(owner), last) ?? (isOwned || wholeIn(owner) ? undefined : wholeIn([last]));
  // A chimney is shown on a house.
  const thing = PARTS.get(last.base);
  return thing ? { thing, match: 'synonym', noun: last, own: {}, part: last.base } : undefined;
}
