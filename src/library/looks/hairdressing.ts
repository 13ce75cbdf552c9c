import type { Hex } from '../../screenplay/screenplay.ts';
import type { Color, Look } from '../../screenplay/variant.ts';
import { isNamed, skullOf, snoutOf } from '../anatomy/body.ts';
import { about, changed, grownOnHead, without } from '../anatomy/surgery.ts';
import type { Thing } from '../model.ts';
import { ball, group, mirrored, type Parts } from '../modelling/index.ts';
import { compose } from '../modelling/placement.ts';
import { brows } from '../plans/face.ts';
import * as hair from '../plans/hair.ts';
import { hexOf } from '../variants/colors.ts';

/** Red hair is not the red of a fire engine. */
const NATURAL: Partial<Record<Color, Hex>> = {
  black: '#2b2026',
  brown: '#633a20',
  yellow: '#f7cd5f',
  red: '#d2521f',
  grey: '#aeb1bd',
  white: '#f0f0f5',
};
const paintOf = (color: Color): Hex => NATURAL[color] ?? hexOf(color);
const RIBBON = '#ff5c9d';

type Style = (paint: Hex) => Parts;

const lowCurls: Style = (paint) =>
  mirrored([0.2, -0.45, -0.9].map((z) => ball(paint, [1.05 + Math.min(0, z) * 0.6, 0.16, z], 0.33)));

const crest: Style = (paint) =>
  [48, 22, -4, -30, -56, -82].map((pitch) =>
    group({ turn: [pitch, 0, 0] }, ball(paint, [0, 1.12, 0], [0.2, 0.52, 0.27])),
  );

/** Each style as it is on a bare head, and what is left of it below a hat. */
const STYLES: Record<NonNullable<Look['hair']>, [bare: Style, hatted: Style]> = {
  bald: [() => [], () => []],
  short: [hair.shortHair, hair.sideLocks],
  spiky: [hair.spikyHair, hair.sideLocks],
  afro: [
    (paint) => [hair.sideLocks(paint), ball(paint, [0, 0.72, -0.42], [1.5, 1.25, 1.25])],
    (paint) => [hair.sideLocks(paint), lowCurls(paint)],
  ],
  mohawk: [crest, () => []],
  curly: [
    (paint) => [hair.curls(paint, 0.36), lowCurls(paint)],
    (paint) => [hair.sideLocks(paint), lowCurls(paint)],
  ],
  long: [(paint) => hair.longHair(paint, 1.3), (paint) => [hair.sideLocks(paint), hair.tresses(paint, 1.2)]],
  bun: [hair.bun, (paint) => [hair.sideLocks(paint), ball(paint, [0, -0.15, -1.2], 0.45)]],
  ponytail: [
    (paint) => [hair.partedHair(paint), hair.ponytail(paint, RIBBON)],
    (paint) => [hair.sideLocks(paint), group({ at: [0, -0.65, -0.1] }, hair.ponytail(paint, RIBBON))],
  ],
  pigtails: [
    (paint) => hair.pigtails(paint, RIBBON),
    (paint) => [hair.sideLocks(paint), group({ at: [0, -0.45, 0] }, hair.bunches(paint, RIBBON))],
  ],
};

const BEARDS: Record<NonNullable<Look['beard']>, Style> = {
  none: () => [],
  moustache: (paint) => hair.moustache(paint, 1.2),
  short: hair.beard,
  long: (paint) => hair.beard(paint, 1.4),
};

const isHat = isNamed('hat', 'helmet', 'headdress', 'hood');
const isHair = isNamed('hair', 'wig');
const isBeard = isNamed('beard', 'moustache');
const isBrow = isNamed('brow');

/** Shows some of the scalp. */
function withHatPushedBack(thing: Thing): Thing {
  const push = about(skullOf(thing).at, { turn: [-12, 0, 0] });
  return changed(thing, (part) =>
    part.name === 'hat' ? { ...part, placement: compose(push, part.placement) } : part,
  );
}

function withHair(thing: Thing, style: NonNullable<Look['hair']>, paint: Hex): Thing {
  // Everyday folk take off their caps to show their hair.
  const shorn = without(thing, (part) => isHair(part) || (isHat(part) && Boolean(thing.looks?.casual)));
  const [bare, hatted] = STYLES[style];
  const cut = shorn.parts.some(isHat) ? hatted : bare;
  return grownOnHead(
    style === 'bald' ? withHatPushedBack(shorn) : shorn,
    group({ name: 'hair', gloss: 0.35 }, cut(paint)),
  );
}

/** Gives a person the hair, beard and brows of a look. What the look leaves out stays as it is modelled. */
export function groomed(person: Thing, { hair: style, hairColor, beard, beardColor, gender }: Look): Thing {
  const own = person.parts.find((part) => isHair(part) || isBeard(part))?.paint as Hex | undefined;
  const paint = hairColor ? paintOf(hairColor) : (own ?? NATURAL.brown!);
  let thing = person;
  if (hairColor)
    thing = changed(thing, (part) =>
      isHair(part) || isBeard(part) || isBrow(part) ? { ...part, paint } : part,
    );
  if (style) thing = withHair(thing, style, paint);
  if (beard)
    thing = grownOnHead(
      without(thing, isBeard),
      group({ at: snoutOf(thing) }, BEARDS[beard](beardColor ? paintOf(beardColor) : paint)),
    );
  if (gender === 'male' && !thing.parts.some(isBrow)) thing = grownOnHead(thing, brows(paint, 0, 0.055));
  return thing;
}
