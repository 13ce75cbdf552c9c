import type { Hex } from '../../screenplay/screenplay.ts';
import { colorOf, familyOf, hasLongNeck, isNamed, isOn, largest } from '../anatomy/body.ts';
import { changed } from '../anatomy/surgery.ts';
import { grained } from '../materials/grained.ts';
import type { Part, Pattern, Thing } from '../model.ts';
import { blend, CREAM } from '../plans/palette.ts';
import { frameOf, type Graft } from './graft.ts';
import { feathered, MARKINGS } from './markings.ts';
import { spines } from './trunk-loans.ts';
import { TRUNK_PARTS } from './trunk.ts';

const isHide = isNamed(
  '',
  'body',
  'belly',
  'chest',
  'leg',
  'foot',
  'arm',
  'tail',
  'fin',
  'wool',
  'tentacle',
  'wing',
);

/** The size of a coat's marks, in trunk radii. */
const MARK_SIZE = 0.42;

/** The pattern that a lender is known by, if the stage can draw it in the lender's own colours. */
export function grainOf({ pattern, plan }: Thing): Pattern | undefined {
  const [name, color] = pattern ?? [plan === 'bird' ? 'feathers' : 'fur'];
  const isDark = !color || /^#[0-4].[0-4]/.test(color);
  return name === 'spikes' || (name === 'spots' && !isDark) ? undefined : name;
}

export const patterned = (thing: Thing, pattern: Pattern, isCovered: (part: Part) => boolean): Thing => {
  const size = frameOf(thing).size * MARK_SIZE;
  return changed(thing, (part) => (isCovered(part) ? grained(part, pattern, size) : part));
};

/** With no head to go by, a bird's or a reptile's body is known by its feathers or its scales. */
export function inOwnCoat(lender: Thing): Thing {
  const grain = grainOf(lender);
  return grain === 'feathers' || grain === 'scales' ? patterned(lender, grain, isHide) : lender;
}

/** The colours of a bird's body, its wings and their tips. */
export function plumageOf(bird: Thing): Hex[] {
  const { hide } = frameOf(bird);
  const [wing = hide, tips = wing] = bird.parts.filter(isNamed('wing')).map(colorOf);
  return [hide, wing, tips];
}

/** The head keeps its own colour, and so does a long neck, so that both animals can be named. */
export const coatOf =
  (lender: Thing): Graft =>
  (thing, color) => {
    const [name, marks] = lender.pattern ?? [];
    const paint: Hex = color ?? (name === 'scales' ? marks : undefined) ?? frameOf(lender).hide;
    const kept = [...familyOf(thing, hasLongNeck(thing) ? 'neck' : 'head'), 'eyeL', 'eyeR', 'mouth', 'jaw'];
    const isCovered = (part: Part): boolean => isHide(part) && !isOn(...kept)(part);
    const repainted = changed(thing, (part) => (isCovered(part) ? { ...part, paint } : part));
    const grain = grainOf(lender);
    if (lender.parts.some(isNamed('wool'))) return TRUNK_PARTS.wool(thing, color);
    if (name === 'spikes') return spines(lender)(thing, color);
    if (!grain) return MARKINGS.spots(repainted, marks);
    const trunk = largest(frameOf(repainted).parts);
    // Its own markings lie on its skin, and would hide the new ones.
    const bare = {
      ...repainted,
      parts: repainted.parts.filter((part) => part === trunk || !isNamed('spot', 'stripe')(part)),
    };
    const coated = patterned(bare, grain, isCovered);
    return grain === 'feathers'
      ? feathered(coated, color ? [color] : [...plumageOf(lender), blend(paint, CREAM, 0.75)])
      : coated;
  };
