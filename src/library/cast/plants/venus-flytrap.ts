import type { Vec3 } from '../../../screenplay/screenplay.ts';
import type { Part, Thing } from '../../model.ts';
import { around, cone, cylinder, group, parts } from '../../modelling/index.ts';
import { flowerpot, leaf } from '../../plans/props/greenery.ts';
import { CREAM, GREEN, LIME, RED } from '../../plans/props/palette.ts';
import { posedIn, rigged } from '../../plans/props/poses.ts';
import { dome, row, wire } from '../../plans/props/solids.ts';

const jaw = (bone: string): Part[] =>
  group(
    { bone, name: 'jaw' },
    dome(LIME, [0, 0, 0.5], 0.58, 0.32),
    cylinder(RED, [0, 0, 0.5], 0.5, 0.04),
    group(
      { at: [0, 0, 0.5] },
      row(7, 32, (yaw) =>
        group(
          { turn: [0, yaw, 0] },
          cone(CREAM, [0, 0.02, 0.52], 0.07, 0.24, { turn: [160, 0, 0], name: 'tooth' }),
        ),
      ),
    ),
  );
const HINGE: Vec3 = [0, 1.75, -0.25];

export default {
  synonyms: ['flytrap', 'carnivorous plant'],
  category: 'plant',
  plan: 'prop',
  metres: 0.5,
  habitat: 'garden',
  bestYaw: 55,
  coat: [LIME],
  parts: parts(
    flowerpot(),
    wire(GREEN, 0.07, [[0, 0.7, 0], [0, 1.2, -0.35], HINGE], { name: 'stem' }),
    around(4, () => leaf(GREEN, [0, 0.7, 0], [0.35, 0.75], [55, 0, 0])),
    group({ at: HINGE, turn: [-48, 0, 0] }, jaw('upper')),
    group({ at: HINGE, turn: [22, 0, 0], scale: [1, -1, 1] }, jaw('lower')),
  ),
  ...rigged(posedIn('shut', 'upper', HINGE, { pitch: 36 }), posedIn('shut', 'lower', HINGE, { pitch: -30 })),
  posedBy: { shut: 'snap snap_shut' },
  sockets: {
    inside: { at: [0, 1.7, 0.25], width: 0.5 },
    top: { at: [0, 1.62, 0.3], width: 0.6 },
    grip: { at: [0, 0.35, -0.45] },
  },
} satisfies Thing;
