import type { Thing } from '../../model.ts';
import { box, parts, repeat } from '../../modelling/index.ts';
import { GLOSSY, GREEN, INK, ORANGE, PURPLE, RED, SKY, STEEL, YELLOW } from '../../plans/props/palette.ts';
import { hiddenIn } from '../../plans/props/poses.ts';
import { alternate, row, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['snack machine', 'drinks machine', 'ticket machine', 'arcade machine'],
  category: 'object',
  plan: 'prop',
  metres: 1.9,
  habitat: 'station',
  affords: ['rooted'],
  bestYaw: 15,
  coat: [RED],
  parts: parts(
    box(RED, [0, 1.25, 0], [1.5, 2.5, 1], GLOSSY),
    tile(INK, [-0.18, 1.5, 0.5], [0.95, 1.6, 0.02], { name: 'window' }),
    tile(SKY, [-0.18, 1.5, 0.505], [0.9, 1.55, 0.02], { glow: 0.7, bone: 'light' }),
    repeat(4, (shelf) =>
      row(3, 0.28, (x, index) =>
        tile(
          alternate(shelf + index, YELLOW, GREEN, PURPLE, ORANGE),
          [x - 0.18, 0.93 + shelf * 0.38, 0.52],
          [0.17, 0.26, 0.04],
          { name: 'snack' },
        ),
      ),
    ),
    tile(STEEL, [0.52, 1.6, 0.5], [0.24, 0.7, 0.04], { name: 'panel' }),
    tile(INK, [0.52, 1.75, 0.52], [0.05, 0.2, 0.03], { name: 'slot' }),
    tile(INK, [-0.18, 0.38, 0.5], [0.9, 0.32, 0.03], { name: 'tray' }),
  ),
  ...hiddenIn('off', 'light', [-0.18, 1.5, 0.3]),
  sockets: { inside: { at: [-0.18, 0.25, 0.4], width: 0.5 }, top: { at: [0, 2.5, 0], width: 1.2 } },
} satisfies Thing;
