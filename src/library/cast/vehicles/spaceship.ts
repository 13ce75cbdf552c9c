import type { Thing } from '../../model.ts';
import { ball, cone, group, lathe, mirrored, swing, tube } from '../../modelling/index.ts';
import { moving } from '../../plans/props/moving.ts';
import { curved } from '../../plans/props/outlines.ts';
import { GLOSSY, ORANGE, PINK, SLATE, WHITE } from '../../plans/props/palette.ts';
import { flat, FORWARD, hoop, puck, sideways } from '../../plans/props/solids.ts';

export default {
  synonyms: ['spacecraft', 'starship', 'space ship', 'starfighter'],
  category: 'vehicle',
  plan: 'prop',
  metres: 25,
  habitat: 'space',
  natural: 'fly',
  bestYaw: 55,
  riderAction: 'sit',
  coat: [WHITE],
  parts: group(
    { ...GLOSSY, turn: [0, 0, 20] },
    lathe(WHITE, [0, 0, 0], [[0, -1], ...curved([0.36, -1], [0.6, -0.3], [0.42, 0.9], [0, 1.4])], {
      turn: FORWARD,
      scale: [1, 1, 0.72],
      name: 'hull',
    }),
    ball(['#2f6be8', '#7df0ff'], [0, 0.24, 0.3], [0.3, 0.32, 0.56], { glow: 0.7, name: 'cockpit' }),
    mirrored(
      group(
        { turn: [0, 0, -10] },
        flat(
          WHITE,
          [0, 0, 0],
          [
            [0.3, 0.5],
            [1.35, -0.5],
            [1.35, -1],
            [0.3, -0.7],
          ],
          0.09,
          { bevel: 0.03, name: 'wing' },
        ),
        flat(
          ORANGE,
          [0, 0, 0],
          [
            [0.9, -0.06],
            [1.15, -0.3],
            [1.15, -0.95],
            [0.9, -0.88],
          ],
          0.11,
          { name: 'wing' },
        ),
        tube(
          SLATE,
          [
            [1.38, 0, -0.95, 0.09],
            [1.38, 0, -0.3, 0.08],
            [1.38, 0, 0.35, 0.025],
          ],
          { name: 'cannon' },
        ),
        ball(PINK, [1.38, 0, 0.36], 0.055, { glow: 2 }),
      ),
      sideways(
        ORANGE,
        0.3,
        [
          [-0.3, 0.2],
          [-0.95, 0.9],
          [-1.2, 0.9],
          [-0.95, 0.15],
        ],
        0.07,
        { bevel: 0.02, name: 'fin' },
      ),
      puck(SLATE, [0.5, 0.12, -0.72], 0.22, 0.8, { turn: FORWARD, name: 'engine' }),
      hoop('#3df2ff', [0.5, 0.12, -0.33], 0.15, 0.035, { glow: 2 }),
      cone('#3df2ff', [0.5, 0.12, -1.12], 0.17, 0.75, {
        turn: [-90, 0, 0],
        glow: 2,
        halo: 0.45,
        opacity: 0.8,
        bone: 'exhaust',
      }),
    ),
  ),
  ...moving([0, 0.12, -1.12], 0.5, swing('exhaust', 'scale', 0.05)),
  sockets: { seat: { at: [0, 0.34, 0], width: 0.6 } },
} satisfies Thing;
