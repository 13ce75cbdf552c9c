import type { Hex, Vec3 } from '../../screenplay/screenplay.ts';
import type { Paint, Part, Thing, TubePoint } from '../model.ts';
import { ball, group, mirrored, rod, tube, type Parts } from '../modelling/index.ts';
import { add } from '../modelling/placement.ts';
import { leaf, patch, solid, type Form } from './form.ts';
import { headSockets, placeHead, rig, trunkSockets, type Head, type Traits } from './rig.ts';

interface Bird extends Traits {
  plumage: Hex;
  body: Form;
  breast?: Hex;
  head: Head;
  /** `sweep` is how far back from hanging straight down the folded wings lie, in degrees. */
  wings: { paint?: Hex; tips?: Hex; length: number; sweep?: number };
  legs: { paint: Hex; radius?: number; webbed?: boolean };
  /** A curve from the body to the head. */
  neck?: Part;
  extras?: Parts;
}

/** Two halves that part to sing. `droop` hooks the upper one. */
export const beak = (paint: Paint, length: number, wide: number, droop = 0.05, flat = 1): Part[] =>
  group(
    { at: [0, -0.16, 0.78], scale: [1 / flat, flat, 1], gloss: 0.6 },
    tube(
      paint,
      [
        [0, 0.03, 0, wide],
        [0, 0.03, length * 0.62, wide * 0.68],
        [0, -droop, length, flat < 1 ? wide * 0.6 : 0.03],
      ],
      { name: 'beak' },
    ),
    tube(
      paint,
      [
        [0, -wide * 0.5, 0, wide * 0.72],
        [0, -wide * 0.55, length * 0.72, wide * 0.25],
      ],
      { bone: 'jaw', name: 'beak' },
    ),
  );

/** Feathers fanned from `at`, one for each paint. `lean` is their pitch from upright. */
export const tailFan = (
  paints: readonly Paint[],
  at: Vec3,
  length: number,
  lean: number,
  spread = 18,
): Part[] =>
  paints.map((paint, index) =>
    leaf(paint, at, [0.11, length, 0.045], {
      turn: [lean, 0, (index - (paints.length - 1) / 2) * spread],
      bone: 'tail',
    }),
  );

function leg([x, y, z]: Vec3, { paint, radius = 0.035, webbed }: Bird['legs']): Part[] {
  const knee: TubePoint = [x, y * 0.48, z - y * 0.06, radius * 1.1];
  const foot = webbed
    ? ball(paint, [x + 0.02, 0.04, z + 0.1], [0.14, 0.04, 0.19])
    : [-0.09, 0, 0.09].map((spread) => rod(paint, [x, radius, z], [x + spread, radius, z + 0.16], radius));
  return [
    tube(paint, [[x, y, z, radius * 1.3], knee], { bone: 'legL' }),
    ...group({ bone: 'shinL', name: 'leg' }, tube(paint, [knee, [x, radius, z, radius]]), foot),
  ];
}

export function bird({
  plumage,
  body,
  breast,
  head,
  wings,
  legs,
  neck,
  extras = [],
  ...traits
}: Bird): Thing {
  const [wide, tall, long] = body.radii;
  const { paint = plumage, tips = paint, length, sweep = 55 } = wings;
  const hip = add(body.at, [wide * 0.38, -tall * 0.6, 0]);
  const shoulder = add(body.at, [wide * 0.9, tall * 0.42, long * 0.3]);
  // A wing that already hangs down needs no unfolding, so it stays off the bone that does that.
  const wing = group(
    {
      at: shoulder,
      turn: [sweep, -4, 9],
      scale: length,
      bone: sweep > 30 ? 'wingL' : 'shoulderL',
      name: 'wing',
    },
    leaf(paint, [0, 0.08, 0], [0.1, 0.85, 0.3], { turn: [180, 0, 0] }),
    [-1, 0, 1].map((feather) =>
      leaf(tips, [0, -0.25, feather * 0.11], [0.055, 0.72 + feather * 0.08, 0.13], {
        turn: [180 - feather * 9, 0, 0],
      }),
    ),
  );
  const nape = add(head.at, [0, -0.6, -0.1], head.size);
  const onHead = headSockets(head, 1.4);
  return {
    category: 'animal',
    plan: 'bird',
    coat: [plumage, paint, tips],
    bestYaw: 45,
    legLength: hip[1],
    ...rig(
      [
        solid(plumage, body),
        breast ? patch(breast, body, [0, -12], [0.74, 0.76]) : [],
        neck ? { ...neck, bone: 'neck' } : [],
        placeHead(head),
        mirrored(wing, leg(hip, legs)),
        extras,
      ],
      { body: [0, hip[1], 0], head: nape, shoulderL: shoulder, wingL: shoulder },
    ),
    ...traits,
    sockets: { ...onHead, ...trunkSockets(body), hand: onHead.mouth, ...traits.sockets },
  };
}
