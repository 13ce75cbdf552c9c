import type { Hex } from '../../screenplay/screenplay.ts';
import { colorOf, familyOf, isNamed, isOn, largest, skullOf, snoutOf } from '../anatomy/body.ts';
import { about, alwaysMoving, grownOnHead, moved, without } from '../anatomy/surgery.ts';
import { across } from '../anatomy/wrap.ts';
import type { Part, Thing, TubePoint } from '../model.ts';
import { ball, cone, group, mirrored, repeat, ring, swing, tube, type Parts } from '../modelling/index.ts';
import { beak } from '../plans/bird.ts';
import { antlers, pointedEars, roundEars } from '../plans/ears.ts';
import { eyes } from '../plans/face.ts';
import { leaf } from '../plans/form.ts';
import { feelers } from '../plans/insect.ts';
import { blend, CHARCOAL, EYE_WHITE, GOLD, PINK, WHITE } from '../plans/palette.ts';
import { jointed } from '../plans/rig.ts';
import { frameOf, IVORY, type Graft } from './graft.ts';

export const isHorn = isNamed('horn', 'antler');
export const isEar = (part: Part): boolean =>
  isNamed('ear')(part) || (isOn('earL', 'earR')(part) && !part.name);

export function skinOf(thing: Thing): Hex {
  const head = thing.parts.filter(isOn(skullOf(thing).bone)).filter(isNamed(''));
  return colorOf(largest(head.length > 0 ? head : thing.parts));
}

/** `make` models round `SKULL`, in the colour given or else in `usual` or the body's own. */
const onHead =
  (
    name: string,
    usual: Hex | 'hide',
    make: (paint: Hex) => Parts,
    replaces: (part: Part) => boolean = () => false,
  ): Graft =>
  (thing, color) => {
    const paint = color ?? (usual === 'hide' ? skinOf(thing) : usual);
    return grownOnHead(without(thing, replaces), group({ name }, make(paint)));
  };

/** `make` models round the front of the face, however far out that is. */
const atMouth =
  (name: string, usual: Hex, make: (paint: Hex) => Parts): Graft =>
  (thing, color = usual) =>
    grownOnHead(thing, group({ name, at: snoutOf(thing) }, make(color)));

/** Parts off the bones that they were modelled on, which this body may use for something else. */
export const stiff = (parts: Part[]): Part[] =>
  parts.map(({ shape, paint, placement }) => ({ shape, paint, placement }));

const horns = (usual: Hex, points: TubePoint[]): Graft =>
  onHead('horn', usual, (paint) => mirrored(tube(paint, points, { gloss: 0.6 })), isHorn);

const CURL = across([0, 1], 12).map((share): TubePoint => {
  const [angle, reach] = [share * 7.6 - 0.7, 1 - share * 0.62];
  const out = 0.45 + Math.sqrt(share) * 1.2;
  return [out, 0.2 + Math.cos(angle) * reach, -0.3 - Math.sin(angle) * reach, 0.32 - share * 0.26];
});

const spiralHorn = (paint: Hex): Parts =>
  group(
    { at: [0, 0.75, 0.45], turn: [24, 0, 0], gloss: 0.8 },
    cone(paint, [0, 0, 0], 0.28, 1.8),
    [0.3, 0.65, 1].map((y) =>
      ring(blend(paint, WHITE, 0.5), [0, y, 0], 0.28 - y * 0.155, 0.045, { turn: [0, 0, 14] }),
    ),
  );

const mane = (paint: Hex): Parts =>
  [0, 1].map((row) =>
    repeat(11, (index) =>
      group(
        { turn: [0, 0, (index + row / 2) * (360 / 11)] },
        leaf(blend(paint, CHARCOAL, row * 0.2), [0, 0.75, 0.05 - row * 0.4], [0.42, 0.95, 0.34], {
          turn: [-18 - row * 14, 0, 0],
        }),
      ),
    ),
  );

/** A small head has one that is in scale with its body, and a fish, which is all head, a ruff. */
const maned: Graft = (thing, color) => {
  const { size, bone } = skullOf(thing);
  const scale = bone === 'head' ? Math.max(1, Math.min(1.6, (frameOf(thing).size / size) * 0.75)) : 0.85;
  const locks = (paint: Hex): Parts => [
    group({ at: [0, 0, -0.15], scale }, mane(paint)),
    scale > 1.2 ? mane(paint) : [],
  ];
  return onHead('mane', '#b5561a', locks)(thing, color);
};

/** Long locks from the brow to the withers. */
const crest = (paint: Hex): Parts =>
  across([25, -150], 8).map((pitch, index) =>
    group(
      { turn: [pitch, 0, 0] },
      leaf(blend(paint, CHARCOAL, (index % 2) * 0.3), [0, 0.8, 0], [0.24, 1.1, 0.32], { turn: [-28, 0, 0] }),
    ),
  );

const trunk: Graft = (thing, color) => {
  const curve: TubePoint[] = [
    [0, -0.15, 0.7, 0.36],
    [0, -0.5, 1.25, 0.28],
    [0, -1.05, 1.5, 0.23],
    [0, -1.3, 1.95, 0.19],
    [0, -0.95, 2.3, 0.18],
  ];
  // It grows from the face, round any snout.
  const [, drop, reach] = snoutOf(thing);
  const root = tube(color ?? skinOf(thing), [[0, -0.1 - drop, 0.62 - reach, 0.42], curve[0]!]);
  const grown = atMouth('trunk', skinOf(thing), (paint) => [root, jointed(paint, curve, 'trunk')])(
    thing,
    color,
  );
  return thing.bones?.head ? grown : alwaysMoving(grown, swing('trunk', 'pitch', 8));
};

function withBigEyes(thing: Thing, color?: Hex): Thing {
  const { bones } = thing;
  if (!bones?.eyeL) return grownOnHead(thing, eyes({ size: 0.26, rim: color ?? EYE_WHITE }));
  const enlarged = (body: Thing, eye: string): Thing =>
    moved(body, familyOf(body, eye), about(bones[eye]!.pivot, { scale: 1.65 }));
  return enlarged(enlarged(thing, 'eyeL'), 'eyeR');
}

export const HEAD_PARTS = {
  horns: horns(IVORY, [
    [0.55, 0.6, 0.1, 0.27],
    [1.15, 0.95, 0.1, 0.22],
    [1.35, 1.5, 0.15, 0.13],
    [1.1, 2, 0.2, 0.02],
  ]),
  'goat horns': horns('#b58f5e', [
    [0.3, 0.65, 0.45, 0.24],
    [0.5, 1.45, 0.55, 0.2],
    [1, 2, 0.1, 0.14],
    [1.6, 1.9, -0.6, 0.02],
  ]),
  'ram horns': horns('#c9a070', CURL),
  horn: onHead('horn', GOLD, spiralHorn, isHorn),
  antlers: onHead('antler', '#a8784a', (paint) => antlers(paint, 1.4), isHorn),
  antennae: onHead('antenna', CHARCOAL, (paint) => stiff(feelers(paint))),
  'long ears': onHead('ear', 'hide', (paint) => pointedEars(paint, PINK, [0.32, 1.75], 20, 10), isEar),
  'pointed ears': onHead('ear', 'hide', (paint) => pointedEars(paint, PINK, [0.52, 1.3], 40, 30), isEar),
  'big ears': onHead('ear', 'hide', (paint) => roundEars(paint, PINK, 0.8, 62), isEar),
  'big eyes': withBigEyes,
  mane: maned,
  'horse mane': onHead('mane', '#5b3520', crest),
  trunk,
  beak: atMouth('beak', '#ffae2e', (paint) => stiff(beak(paint, 1, 0.34, 0.22))),
  tusks: atMouth('tusk', IVORY, (paint) =>
    mirrored(
      tube(paint, [
        [0.35, -0.45, 0.7, 0.19],
        [0.55, -1.2, 1.15, 0.17],
        [0.65, -1.45, 1.85, 0.11],
        [0.6, -1.15, 2.4, 0.02],
      ]),
    ),
  ),
  fangs: atMouth('fang', WHITE, (paint) =>
    mirrored(
      ball('#6b1f33', [0, -0.6, 0.8], [0.62, 0.3, 0.3]),
      [0.12, 0.34, 0.52].map((x) =>
        cone(paint, [x, -0.42, 1.14 - x * x], 0.12, 0.3 + x * 0.6, { turn: [176, 0, 0] }),
      ),
    ),
  ),
} satisfies Record<string, Graft>;
