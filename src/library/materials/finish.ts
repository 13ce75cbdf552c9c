import type { Finish, Hex } from '../../screenplay/screenplay.ts';
import type { Detail } from '../../screenplay/variant.ts';
import { regionOf } from '../anatomy/body.ts';
import { thickened } from '../anatomy/surgery.ts';
import type { Part, Thing } from '../model.ts';
import { blend, INK, WHITE } from '../plans/palette.ts';
import { hexOf } from '../variants/colors.ts';
import { partsCalled } from './details.ts';
import { FINISHES } from './finishes.ts';
import { grained, markSizeOn } from './grained.ts';

/** Only what is this large, in metres, and has no life in it, is put together from riveted plates. */
const LEAST_RIVETED = 0.15;
const BRIGHT_PLASTIC = '#ffd21f';
/** See-through, by too little to matter: the pattern says by how much. */
const CLEAR = 0.99;

const paintOf = ({ paint }: Part): Hex => (typeof paint === 'string' ? paint : paint[0]);

const lightnessOf = (hex: Hex): number =>
  [0.3, 0.59, 0.11].reduce(
    (sum, share, at) => sum + share * parseInt(hex.slice(1 + at * 2, 3 + at * 2), 16),
    0,
  ) / 255;

const isFace = ({ bone = '', name = '' }: Part): boolean =>
  /^(eye[LR]|mouth)$/.test(bone) || (/^(eye|mouth|nose|brow)$/.test(name) && bone !== '');

/** A golden face is still a face, and a wooden car still has lamps and tyres. */
function keepsItsOwn(part: Part, { category }: Thing): boolean {
  const { name = '', bone = '', glow = 0 } = part;
  const isDark = lightnessOf(paintOf(part)) < 0.3;
  return (
    glow >= 1 ||
    /^(steam|smoke|flame|contents)$/.test(name || bone) ||
    (category === 'furniture' && /^(book|pillow|mattress|blanket)$/.test(name)) ||
    (isDark && (isFace(part) || (category === 'vehicle' && /^(wheel|window)$/.test(name))))
  );
}

/** Each part in a shade of one colour, a little lighter or darker as it was before, so that shapes stay apart. */
function shadeOf(color: Hex, part: Part, main: Hex): Hex {
  const lighter = lightnessOf(paintOf(part)) - lightnessOf(main);
  return blend(color, lighter > 0 ? WHITE : INK, Math.min(0.25, Math.abs(lighter) * 0.5));
}

function remade(thing: Thing, chosen: readonly Part[], finish: Finish = 'plain', asked?: Hex): Part[] {
  const { color: own, pattern: usual, gloss, glow, isClear } = FINISHES[finish];
  // Red plastic would be lost on a red door.
  const color =
    asked ?? (finish === 'plastic' && chosen.length < thing.parts.length / 2 ? BRIGHT_PLASTIC : own);
  const isPlated = thing.metres >= LEAST_RIVETED && !/^(person|animal|food|plant)$/.test(thing.category);
  const pattern = usual === 'rivets' && !isPlated ? 'polish' : usual;
  const size = Math.max(markSizeOn(chosen), markSizeOn(thing.parts) / 2.5);
  const main = chosen.map(paintOf).find((paint) => paint === thing.coat?.[0]) ?? paintOf(chosen[0]!);
  return thing.parts.map((part) => {
    if (!chosen.includes(part)) return part;
    const next: Part = {
      ...part,
      ...(color && { paint: shadeOf(color, part, main) }),
      ...(own && { opacity: isClear ? CLEAR : 1, glow: 0, halo: undefined }),
      ...(gloss !== undefined && { gloss }),
      ...(glow && { glow: (part.glow ?? 0) + glow }),
    };
    return pattern ? grained(next, pattern, size) : next;
  });
}

/** A thing that is made of, or covered with, something else. A tint then colours all of a material. */
function finished(thing: Thing, finish: Finish): Thing {
  const { color, glow } = FINISHES[finish];
  const coat = thing.coat ?? [thing.parts[0]!.paint].flat();
  const chosen = thing.parts.filter((part) =>
    glow ? [part.paint].flat().some((paint) => coat.includes(paint)) : !keepsItsOwn(part, thing),
  );
  const panes = finish === 'misty' ? partsCalled(thing, 'pane') : [];
  const covered = [panes, chosen, thing.parts].find((some) => some.length > 0)!;
  const parts = remade(thing, covered, finish);
  if (!color) return { ...thing, parts };
  const shades = parts.filter((_, index) => covered.includes(thing.parts[index]!)).map(paintOf);
  return { ...thing, parts, coat: [...new Set([color, ...shades])] };
}

/** A part that is thinner than this share of the whole, or hardly longer than that, is slight. */
const SLIGHT = 0.04;

function isSlightOn(part: Part, { parts }: Thing): boolean {
  const longest = (some: Part[]): number => Math.max(...regionOf(some).radii) * 2;
  const least = longest([...parts]) * SLIGHT;
  return part.shape.kind === 'tube' ? part.shape.points[0]![3] * 2 < least : longest([part]) < least * 2.5;
}

/** A thing with some of its parts in another colour or material. A name that fits no part is taken for the whole. */
const withDetails = (whole: Thing, details: readonly Detail[]): Thing =>
  details.reduce((thing, { part, color, finish }) => {
    const named = partsCalled(thing, part);
    const chosen = named.length > 0 ? named : thing.parts.filter((each) => !keepsItsOwn(each, thing));
    const parts = remade(thing, chosen.length > 0 ? chosen : thing.parts, finish, color && hexOf(color));
    // A knob or a rail is too slight to show what it is made of.
    const isSlight = (at: number): boolean =>
      Boolean(finish) && named.includes(thing.parts[at]!) && isSlightOn(thing.parts[at]!, thing);
    return { ...thing, parts: parts.map((each, at) => (isSlight(at) ? thickened(each, 1.8) : each)) };
  }, whole);

export const madeOf = (thing: Thing, finish?: Finish, details: readonly Detail[] = []): Thing =>
  withDetails(finish ? finished(thing, finish) : thing, details);
