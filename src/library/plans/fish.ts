import type { Vec3 } from '../../screenplay/screenplay.ts';
import type { Paint, Part, Thing } from '../model.ts';
import { group, mirrored, type Parts } from '../modelling/index.ts';
import { add } from '../modelling/placement.ts';
import { fin, leaf, type Form } from './form.ts';
import { headSockets, rig, trunkSockets, type Head, type Traits } from './rig.ts';

interface Swimmer extends Traits {
  /** What hats, riders and held things are placed by. */
  body: Form;
  parts: Parts;
  /** Left out, the front of the body serves. */
  head?: Omit<Head, 'parts'>;
}

/** Anything without legs, moved by its tail (side to side), its fluke (up and down) or its fins. */
export function swimmer({ body, parts, head, ...traits }: Swimmer): Thing {
  const [wide, tall, long] = body.radii;
  const front = head ?? { at: add(body.at, [0, tall - wide * 0.85, long - wide]), size: wide };
  const onHead = headSockets({ ...front, parts: [] });
  return {
    category: 'animal',
    plan: 'fish',
    habitat: 'underwater',
    natural: 'swim',
    bestYaw: 58,
    ...rig(parts, { body: body.at, head: front.at }),
    ...traits,
    sockets: { ...onHead, ...trunkSockets(body), hand: onHead.mouth },
  };
}

export const flippers = (paint: Paint, at: Vec3, length: number): Part[] =>
  mirrored(
    leaf(paint, at, [length * 0.3, length, length * 0.08], {
      turn: [40, 38, -128],
      bone: 'armL',
      name: 'fin',
    }),
  );

/** A whale's or a dolphin's level tail. */
export const flukes = (paint: Paint, at: Vec3, length: number, tilt = 0): Part[] =>
  mirrored(
    leaf(paint, at, [length * 0.3, length, length * 0.09], {
      turn: [tilt - 90, 0, -56],
      bone: 'flukeTip',
      name: 'tail',
    }),
  );

export const dorsalFin = (paint: Paint, at: Vec3, size: number): Part[] =>
  group(
    { at, scale: size, name: 'fin' },
    fin(
      paint,
      [0, 0, 0],
      [
        [0.65, -0.3],
        [0.3, 0.55],
        [-0.45, 1.1],
        [-0.5, 1.05],
        [-0.3, 0.35],
        [-0.6, -0.3],
      ],
      0.14,
    ),
  );
