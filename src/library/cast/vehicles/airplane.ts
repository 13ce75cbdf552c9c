import type { Part, Thing } from '../../model.ts';
import { ball, cylinder, group, lathe, mirrored, track } from '../../modelling/index.ts';
import common from '../../motions/common.ts';
import { over } from '../../motions/gestures.ts';
import { curved } from '../../plans/props/outlines.ts';
import { BLUE, GLOSSY, INK, NAVY, STEEL, WHITE } from '../../plans/props/palette.ts';
import { ACROSS, disc, flat, FORWARD, puck, row, sideways } from '../../plans/props/solids.ts';

const landingGear = (x: number, z: number): Part[] =>
  group(
    { at: [x, -0.72, z], name: 'wheel' },
    cylinder(STEEL, [0, 0.28, 0], 0.04, 0.56, { sides: 8 }),
    puck(INK, [0, 0, 0], 0.16, 0.16, { turn: ACROSS, sides: 14, gloss: 0.2 }),
    cylinder(STEEL, [0, 0, 0], 0.075, 0.18, { turn: ACROSS, sides: 10 }),
  );

export default {
  synonyms: ['aeroplane', 'plane', 'aircraft', 'airliner', 'jet', 'jet plane', 'jumbo jet'],
  category: 'vehicle',
  plan: 'prop',
  metres: 35,
  affords: ['taxis'],
  habitat: 'sky',
  natural: 'fly',
  bestYaw: 52,
  coat: [WHITE],
  parts: group(
    GLOSSY,
    lathe(
      WHITE,
      [0, 0, 0],
      curved([0, -1.6], [0.16, -1.55], [0.42, -0.6], [0.42, 1.1], [0.22, 1.56], [0, 1.62]),
      { turn: FORWARD, name: 'fuselage' },
    ),
    ball(NAVY, [0, 0.15, 1.18], [0.32, 0.21, 0.32], { name: 'cockpit' }),
    sideways(
      BLUE,
      0,
      [
        [-0.8, 0.25],
        [-1.35, 1],
        [-1.62, 1],
        [-1.5, 0.1],
      ],
      0.09,
      { bevel: 0.025, name: 'tail' },
    ),
    row(7, 0.22, (z) =>
      cylinder(BLUE, [0, 0.13, z + 0.2], 0.055, 0.81, { turn: ACROSS, sides: 10, glow: 0.5, name: 'window' }),
    ),
    landingGear(0, 1.05),
    mirrored(
      landingGear(0.5, -0.25),
      group(
        { at: [0, -0.2, 0], turn: [0, 0, 9] },
        flat(
          WHITE,
          [0, 0, 0],
          [
            [0.2, 0.6],
            [1.7, -0.3],
            [1.7, -0.56],
            [0.2, -0.3],
          ],
          0.09,
          { bevel: 0.03, name: 'wing' },
        ),
        sideways(
          BLUE,
          1.71,
          [
            [-0.26, -0.03],
            [-0.5, 0.26],
            [-0.66, 0.26],
            [-0.6, -0.03],
          ],
          0.06,
          { name: 'wing' },
        ),
        puck(BLUE, [0.82, -0.18, 0.28], 0.17, 0.5, { turn: FORWARD, name: 'engine' }),
        disc(INK, [0.82, -0.18, 0.53], 0.115, 0.02),
      ),
      flat(
        BLUE,
        [0, 0.08, 0],
        [
          [0.1, -1],
          [0.72, -1.42],
          [0.72, -1.6],
          [0.1, -1.45],
        ],
        0.06,
        { bevel: 0.02, name: 'tail' },
      ),
    ),
  ),
  sockets: { seat: { at: [0, 0.42, 0.36], width: 0.7 }, top: { at: [0, 0.42, 0.16] } },
  // Banked in flight, so that the wings are never seen edge on.
  motions: { fly: over(common.fly, track('root', 'roll', 14), track('root', 'pitch', -6)) },
} satisfies Thing;
