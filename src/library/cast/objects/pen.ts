import type { Thing } from '../../model.ts';
import { cylinder, group } from '../../modelling/index.ts';
import { BLUE, NAVY, RED, STEEL } from '../../plans/props/palette.ts';
import { shownIn } from '../../plans/props/poses.ts';
import { puck, struts } from '../../plans/props/solids.ts';

export default {
  synonyms: ['ballpoint', 'ballpoint pen', 'biro', 'marker pen', 'marker', 'fountain pen', 'quill'],
  category: 'object',
  plan: 'prop',
  metres: 0.15,
  habitat: 'office',
  bestYaw: 5,
  flat: true,
  coat: [BLUE],
  parts: group(
    { turn: [0, 0, -20], gloss: 0.8 },
    cylinder(STEEL, [0, 0.17, 0], [0.015, 0.13], 0.34, { name: 'nib' }),
    cylinder(NAVY, [0, 0.56, 0], [0.13, 0.15], 0.44),
    puck(BLUE, [0, 1.36, 0], 0.155, 1.2),
    puck(RED, [0, 0.4, 0], 0.2, 0.84, { bone: 'cap' }),
    cylinder(STEEL, [0, 2.03, 0], 0.07, 0.2, { name: 'button' }),
    struts(
      STEEL,
      0.035,
      [
        [0.12, 1.85, 0],
        [0.24, 1.82, 0],
        [0.2, 1.25, 0],
      ],
      { name: 'clip' },
    ),
  ),
  ...shownIn('shut', 'cap', [0, 0, 0]),
  sockets: { grip: { at: [0.27, 0.75, 0] }, spout: { at: [0, 0, 0] } },
} satisfies Thing;
