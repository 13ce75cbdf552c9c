import type { Thing } from '../../model.ts';
import { cylinder, lathe, parts } from '../../modelling/index.ts';
import { BRICK, COCOA } from '../../plans/props/palette.ts';
import { hiddenIn } from '../../plans/props/poses.ts';
import { dome } from '../../plans/props/solids.ts';
import { points } from '../../scenery/blocks.ts';

export default {
  synonyms: ['flower pot', 'plant pot'],
  category: 'object',
  plan: 'prop',
  metres: 0.3,
  habitat: 'garden',
  affords: ['breakable'],
  coat: [BRICK],
  parts: parts(
    cylinder(BRICK, [0, 0.5, 0], [0.48, 0.7], 1),
    lathe(BRICK, [0, 0.95, 0], points(0.6, 0, 0.8, 0, 0.82, 0.3, 0.7, 0.3, 0.68, 0.1), { name: 'rim' }),
    dome(COCOA, [0, 1.2, 0], 0.7, 0.26, { bone: 'contents', name: 'soil' }),
  ),
  ...hiddenIn('empty', 'contents', [0, 0.6, 0]),
  sockets: {
    inside: { at: [0, 1.05, 0], width: 1.2 },
    top: { at: [0, 1.4, 0], width: 1.2 },
    grip: { at: [0, 0.6, -0.6] },
  },
} satisfies Thing;
