import type { Thing } from '../../model.ts';
import { box, cylinder, group, parts } from '../../modelling/index.ts';
import { GLOSSY, INK, RED, STEEL } from '../../plans/props/palette.ts';
import { posedIn } from '../../plans/props/poses.ts';
import { puck, row, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['waffle maker', 'sandwich press', 'panini press'],
  category: 'object',
  plan: 'prop',
  metres: 0.32,
  habitat: 'kitchen',
  coat: [RED],
  parts: parts(
    puck(RED, [0, 0.2, 0], 0.85, 0.4, GLOSSY),
    cylinder(INK, [0, 0.4, 0], 0.75, 0.04),
    group(
      { at: [0, 1.25, -0.95], turn: [-100, 0, 0], bone: 'lid' },
      puck(RED, [0, 0.05, 0], 0.85, 0.3, GLOSSY),
      cylinder(INK, [0, -0.1, 0], 0.75, 0.04),
      box(INK, [0, 0.05, 0.95], [0.6, 0.12, 0.3], { name: 'handle' }),
      row(3, 0.36, (x) => row(3, 0.36, (z) => tile(STEEL, [x, -0.13, z], [0.24, 0.06, 0.24]))),
    ),
    row(3, 0.36, (x) => row(3, 0.36, (z) => tile(STEEL, [x, 0.43, z], [0.24, 0.06, 0.24]))),
  ),
  ...posedIn('shut', 'lid', [0, 0.45, -0.8], { pitch: 100 }),
  sockets: { inside: { at: [0, 0.45, 0], width: 1.3 } },
} satisfies Thing;
