import type { Vec3 } from '../../screenplay/screenplay.ts';
import type { Paint, Part, Thing, TubePoint, Vec2 } from '../model.ts';
import { ball, group, mirrored, tube, type Parts } from '../modelling/index.ts';
import { add } from '../modelling/placement.ts';
import { headSockets, placeHead, rig, tucked, type Head, type Traits } from './rig.ts';

/** A limb's three paints, from the body outward. */
type LimbPaints = readonly [upper: Paint, lower: Paint, end: Paint];

interface Biped extends Traits {
  head: Head;
  /** Everything that the torso carries. */
  body: Parts;
  /** The left shoulder and hip. */
  shoulder: Vec3;
  hip: Vec2;
  arms: { paints: LimbPaints; length: number; radius: number };
  /** Left out for a figure that floats or has a tail to swim with. */
  legs?: { paints: LimbPaints; radius: number; foot?: number };
  /** The torso's half width. */
  girth: number;
  /** Modelled round the origin, and carried in the left hand. The right is kept free for what a prompt gives it. */
  prop?: Parts;
}

function leg(
  [x, y]: Vec2,
  { paints: [thigh, shin, shoe], radius, foot = 1.6 }: NonNullable<Biped['legs']>,
): Part[] {
  const knee: TubePoint = [x, y * 0.55, 0.01, radius];
  return [
    tube(thigh, [[x, y, 0, radius * 1.2], knee], { bone: 'legL' }),
    tube(
      shin,
      [
        [x, y * 0.55, 0.01, tucked(radius, thigh, shin)],
        [x, radius * 1.1, 0, radius * 0.88],
      ],
      { bone: 'shinL', name: 'leg' },
    ),
    ball(
      shoe,
      [x * 1.04, radius * 0.78, radius * (foot - 1.05)],
      [radius * 1.15, radius * 0.78, radius * foot],
      { bone: 'shinL', name: 'foot' },
    ),
  ];
}

/** Anything that stands on two legs and has arms. */
export function biped({ head, body, shoulder, hip, arms, legs, girth, prop = [], ...traits }: Biped): Thing {
  const {
    paints: [sleeve, forearm, hand],
    length,
    radius,
  } = arms;
  const elbow = add(shoulder, [0.24, -0.44, 0], length);
  const palm = add(shoulder, [0.36, -0.9, 0.12], length);
  const limbs = mirrored(
    tube(
      sleeve,
      [
        [...shoulder, radius * 1.12],
        [...elbow, radius],
      ],
      { bone: 'armL' },
    ),
    tube(
      forearm,
      [
        [...elbow, tucked(radius, sleeve, forearm)],
        [...palm, radius * 0.9],
      ],
      { bone: 'forearmL', name: 'arm' },
    ),
    ball(hand, palm, radius * 1.2, { bone: 'handL' }),
    legs ? leg(hip, legs) : [],
  );
  const chest = (shoulder[1] + hip[1]) / 2;
  return {
    category: 'creature',
    plan: 'biped',
    legLength: hip[1],
    ...rig([limbs, body, placeHead(head), group({ at: palm, bone: 'handL' }, prop)], {
      body: [0, hip[1], 0],
      head: add(head.at, [0, -0.8, 0], head.size),
    }),
    ...traits,
    sockets: {
      ...headSockets(head),
      hips: { at: [0, hip[1] - (legs?.radius ?? 0), 0] },
      seat: { at: add(head.at, [0, 0.95, -0.1], head.size), bone: 'head', width: head.size * 2 },
      hand: { at: [-palm[0], palm[1], palm[2] + radius], bone: 'handR', width: length },
      body: { at: [0, chest, 0], bone: 'body', width: girth * 2.5 },
      back: { at: [0, chest + 0.1, -girth * 0.85], bone: 'body', width: girth * 2 },
      ...traits.sockets,
    },
  };
}
