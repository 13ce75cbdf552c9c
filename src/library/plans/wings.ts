import type { Hex, Vec3 } from '../../screenplay/screenplay.ts';
import type { Paint, Part, Vec2 } from '../model.ts';
import { cone, group, mirrored, repeat, slab, tube, type Parts } from '../modelling/index.ts';
import { leaf } from './form.ts';
import { CREAM } from './palette.ts';

const WRIST: Vec2 = [0.42, 0.42];
const FINGERTIPS: readonly Vec2[] = [
  [1.25, 0.34],
  [1.02, -0.16],
  [0.62, -0.38],
  [0.16, -0.34],
];

/** The hollow edge of a membrane between two fingertips. */
const scallop = ([x, y]: Vec2, [nextX, nextY]: Vec2): Vec2[] =>
  [0, 0.2, 0.4, 0.6, 0.8].map((share) => {
    const pull = share * (1 - share) * 0.9;
    const [edgeX, edgeY] = [x + (nextX - x) * share, y + (nextY - y) * share];
    return [edgeX + (WRIST[0] - edgeX) * pull, edgeY + (WRIST[1] - edgeY) * pull];
  });

/** A left wing of skin between ribs, spread along +x from the origin. */
export function ribbedWing(rib: Hex, membrane: Paint, glow = 0): Part[] {
  const edge = FINGERTIPS.flatMap((tip, index) => scallop(tip, FINGERTIPS[index + 1] ?? [-0.04, -0.1]));
  const [x, y] = WRIST;
  return [
    tube(rib, [
      [0, 0, 0, 0.075],
      [0.24, 0.17, 0, 0.052],
      [x, y, 0, 0.052],
    ]),
    slab(membrane, [0, 0, 0], [[0, 0], [0.24, 0.17], WRIST, [0.84, 0.47], ...edge], 0.016, { glow }),
    tube(rib, [
      [x, y, 0, 0.046],
      [0.84, 0.47, 0, 0.034],
      [1.27, 0.335, 0, 0.014],
    ]),
    ...FINGERTIPS.slice(1).map(([tipX, tipY]) =>
      tube(rib, [
        [x, y, 0, 0.03],
        [(x + tipX) / 2 + 0.04, (y + tipY) / 2 + 0.02, 0, 0.022],
        [tipX, tipY, 0, 0.012],
      ]),
    ),
    cone(CREAM, [x, y + 0.02, 0], 0.035, 0.13, { turn: [0, 0, 15] }),
  ];
}

/** A left wing of long feathers, spread along +x from the origin. */
export const featheredWing = (paint: Paint): Part[] =>
  group(
    { glow: 0.25 },
    tube(paint, [
      [0, 0, 0, 0.07],
      [0.2, 0.22, 0, 0.1],
      [0.45, 0.36, 0, 0.08],
    ]),
    ...repeat(5, (index) =>
      leaf(paint, [0.42 - index * 0.08, 0.36 - index * 0.06, 0], [0.15, 0.78 - index * 0.07, 0.045], {
        turn: [0, 0, -70 - index * 20],
      }),
    ),
  );

/** A wing and its twin, rooted at `at`. `lie` tips them from upright (0) to level (90); `lift` raises their tips. */
export const wingPair = (wing: Parts, at: Vec3, scale: number, [lie, sweep, lift]: Vec3): Part[] =>
  mirrored(group({ at, scale, turn: [0, sweep, lift], bone: 'wingL' }, group({ turn: [lie, 0, 0] }, wing)));
