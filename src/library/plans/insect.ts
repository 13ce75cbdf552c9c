import type { Hex } from '../../screenplay/screenplay.ts';
import type { Part, Thing } from '../model.ts';
import { ball, group, mirrored, parts, tube, type Parts } from '../modelling/index.ts';
import { eyes, smile } from './face.ts';
import { swimmer } from './fish.ts';
import { SKULL, solid, type Form } from './form.ts';
import { EYE_WHITE } from './palette.ts';
import { placeHead, type Head, type Traits } from './rig.ts';

interface Insect extends Traits {
  body: Form;
  head: Head;
  parts: Parts;
}

export const feelers = (paint: Hex): Part[] =>
  mirrored(
    group(
      { bone: 'earL', name: 'antenna' },
      tube(paint, [
        [0.3, 0.8, 0.1, 0.07],
        [0.42, 1.4, 0.25, 0.05],
        [0.72, 1.75, 0.5, 0.05],
      ]),
      ball(paint, [0.75, 1.78, 0.52], 0.17),
    ),
  );

export const bugFace = (skin: Hex): Part[] =>
  parts(solid(skin, SKULL), eyes({ size: 0.22, where: [28, 6], rim: EYE_WHITE }), smile(SKULL, -28, 0.2));

/** Arched legs fanned round the body. Neighbours take turns, as a trotting animal's do. */
export const jointedLegs = (
  paint: Hex,
  { at }: Form,
  yaws: readonly number[],
  reach: number,
  radius: number,
): Part[] =>
  mirrored(
    yaws.map((yaw, index) =>
      tube(
        paint,
        [
          [0, at[1], 0, radius],
          [reach * 0.62, at[1] + reach * 0.16, 0, radius * 1.1],
          [reach * 0.9, at[1] * 0.7, 0, radius],
          [reach, radius, 0, radius * 0.6],
        ],
        { turn: [0, yaw, 0], bone: index % 2 ? 'crawlerL' : 'creeperL', name: 'leg' },
      ),
    ),
  );

/** An open left claw that points up from the origin. */
export const pincer = (paint: Hex): Part[] => [
  tube(paint, [
    [0, 0, 0, 0.17],
    [0.12, 0.23, 0, 0.15],
    [0, 0.5, 0, 0.03],
  ]),
  tube(paint, [
    [-0.06, 0.03, 0, 0.12],
    [-0.22, 0.18, 0, 0.09],
    [-0.2, 0.38, 0, 0.02],
  ]),
];

/** Small things that flutter or scuttle. Like swimmers, they move as a whole. */
export const insect = ({ head, parts, ...traits }: Insect): Thing =>
  swimmer({ habitat: 'meadow', bestYaw: 40, head, parts: [parts, placeHead(head)], ...traits });
