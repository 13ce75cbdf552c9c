import type { Thing } from '../../model.ts';
import { box, cylinder, lathe, parts, rod } from '../../modelling/index.ts';
import { clockDial } from '../../plans/props/furnishing.ts';
import { RED, STEEL, TEAL } from '../../plans/props/palette.ts';
import { posedIn } from '../../plans/props/poses.ts';
import { points } from '../../scenery/blocks.ts';

export default {
  synonyms: ['weighing scale'],
  category: 'object',
  plan: 'prop',
  metres: 0.4,
  habitat: 'kitchen',
  bestYaw: 10,
  coat: [TEAL],
  parts: parts(
    box(TEAL, [0, 0.65, 0], [1.5, 1.3, 0.9], { taper: [0.8, 0.9], round: 0.16, gloss: 0.7 }),
    clockDial([0, 0.66, 0.45], 0.5),
    rod(RED, [0, 0.66, 0.52], [0, 1.05, 0.52], 0.04, { bone: 'needle' }),
    cylinder(STEEL, [0, 1.4, 0], 0.12, 0.3),
    lathe(STEEL, [0, 1.5, 0], points(0, 0, 0.7, 0, 1, 0.22, 0.94, 0.22, 0.68, 0.08, 0, 0.08), {
      gloss: 0.9,
      name: 'pan',
    }),
  ),
  ...posedIn('on', 'needle', [0, 0.66, 0.5], { roll: -130 }),
  sockets: { top: { at: [0, 1.58, 0], width: 1.5 }, grip: { at: [0, 0.6, -0.45] } },
} satisfies Thing;
