import type { Vec3 } from '../../../screenplay/screenplay.ts';
import type { Thing, Vec2 } from '../../model.ts';
import { ball, box, group, mirrored, parts, slab, starOutline, tube } from '../../modelling/index.ts';
import { withDoors } from '../../plans/props/doors.ts';
import { withBeams } from '../../plans/props/headlights.ts';
import { curved } from '../../plans/props/outlines.ts';
import { GLOSSY, INK, RED, STEEL, WHITE } from '../../plans/props/palette.ts';
import { FORWARD, hoop, puck, sideways, tile, wire } from '../../plans/props/solids.ts';
import { headlight, taillight, wheeled } from '../../plans/wheeled.ts';

const FLANK: Vec2[] = [
  [-1.28, 0.28],
  [1.36, 0.28],
  ...curved([1.44, 0.36], [1.36, 0.56], [0.7, 0.68], [-0.6, 0.68], [-1.36, 0.72], [-1.36, 0.42]),
];
const ROOFLINE = curved([0.72, 0.68], [0.24, 1.08], [-0.5, 1.08], [-1.14, 0.7]);
const ROOF = ROOFLINE.filter(([z]) => z > -0.75 && z < 0.3);
const NEON = '#3df2ff';
const WHEEL = parts(
  puck(INK, [0, 0, 0], 1, 0.8, { turn: FORWARD }),
  hoop(NEON, [0, 0, 0.4], 0.66, 0.06, { glow: 1.8 }),
  slab(STEEL, [0, 0, 0], starOutline(5, 0.64, 0.2), 0.9, GLOSSY),
);

const car = {
  synonyms: [
    'automobile',
    'sports car',
    'sportscar',
    'coupe',
    'motorcar',
    'race car',
    'racing car',
    'racecar',
  ],
  metres: 4.4,
  habitat: 'high street',
  ...withDoors(
    wheeled(
      {
        axles: [
          [0.86, 0.34],
          [-0.8, 0.34],
        ],
        track: 0.6,
        wheel: WHEEL,
      },
      sideways(RED, 0, FLANK, 1.24, { bevel: 0.07 }),
      sideways(['#1d2f63', '#6fbdf0'], 0, ROOFLINE, 0.98, {
        bevel: 0.04,
        gloss: 1,
        glow: 0.25,
        name: 'window',
      }),
      sideways(RED, 0, [...ROOF, ...ROOF.map(([z, y]): Vec2 => [z, y + 0.035]).reverse()], 0.98, {
        bevel: 0.025,
        name: 'roof',
      }),
      box(RED, [0, 0.98, -1.26], [1.34, 0.07, 0.3], { turn: [10, 0, 0], round: 0.035, name: 'spoiler' }),
      box(INK, [0, 0.33, 1.47], [0.62, 0.14, 0.1], { name: 'grille' }),

      taillight([0, 0.6, -1.42], 1.04),
      mirrored(
        [0.86, -0.8].map((z) =>
          hoop(RED, [0.6, 0.36, z], 0.4, 0.065, {
            arc: 200,
            turn: [-90, 90, 0],
            scale: [1, 1.9, 1],
            name: 'fender',
          }),
        ),
        wire(
          RED,
          0.045,
          ROOFLINE.map(([z, y]): Vec3 => [0.47, y + 0.02, z]),
          { name: 'roof' },
        ),
        tile(RED, [0.48, 0.88, -0.36], [0.04, 0.36, 0.08], { turn: [10, 0, 0] }),
        tile(INK, [0.4, 0.85, -1.22], [0.05, 0.24, 0.12]),
        ball(RED, [0.62, 0.8, 0.4], [0.1, 0.06, 0.05], { name: 'mirror' }),
        tube(
          WHITE,
          [
            [0.1, 0.73, 0.74, 0.02],
            [0.1, 0.69, 1.05, 0.02],
            [0.1, 0.615, 1.32, 0.02],
          ],
          { scale: [1.4, 1, 1] },
        ),
        tile(NEON, [0.61, 0.25, 0.03], [0.05, 0.045, 0.8], { glow: 2 }),
        group({ at: [0.4, 0.52, 1.43], turn: [-25, 0, 8], scale: [1.9, 0.7, 1] }, headlight([0, 0, 0], 0.1)),
      ),
    ),
    RED,
    [0.7, 0.3, 0.42],
    [0.8, 0.68],
  ),
  coat: [RED],
  sockets: {
    seat: { at: [0, 0.9, -0.12], bone: 'body', width: 0.8 },
    top: { at: [0, 1.14, -0.13], bone: 'body' },
  },
} satisfies Thing;

export default withBeams(car, [0.4, 0.52, 1.4]);
