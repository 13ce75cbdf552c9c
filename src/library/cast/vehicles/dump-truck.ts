import type { Thing } from '../../model.ts';
import { ball, group, mirrored } from '../../modelling/index.ts';
import { heap } from '../../plans/props/heaps.ts';
import { BRICK, ORANGE, SAND, YELLOW } from '../../plans/props/palette.ts';
import { hiddenIn, posedIn, rigged, shownIn } from '../../plans/props/poses.ts';
import { row, sideways, tile } from '../../plans/props/solids.ts';
import { lorry } from '../../plans/wheeled.ts';
import { points } from '../../scenery/blocks.ts';

const HINGE = { pivot: [0, 0.62, -1.5], parent: 'body' } as const;

const truck = lorry(
  YELLOW,
  group(
    { bone: 'bed', name: 'bed' },
    tile(ORANGE, [0, 0.7, -0.5], [1.3, 0.14, 2.1]),
    tile(ORANGE, [0, 1.2, 0.52], [1.3, 1.1, 0.1]),
    mirrored(
      sideways(ORANGE, 0.63, points(-1.55, 0.65, 0.55, 0.65, 0.55, 1.45, -1.3, 1.35), 0.1),
      row(4, 0.45, (z) => tile(BRICK, [0.7, 1.02, z - 0.4], [0.06, 0.7, 0.09])),
    ),
  ),
  ball(SAND, [0, 1.25, -0.45], [0.58, 0.52, 0.95], { gloss: 0, bone: 'load', name: 'sand' }),
  group({ at: [0, 0.01, -1.5], scale: 0.1, bone: 'tipped', gloss: 0 }, heap(SAND, { name: 'sand' })),
);

export default {
  synonyms: ['dumper', 'tipper'],
  metres: 8,
  habitat: 'building site',
  ...truck,
  bestYaw: 75,
  ...rigged(
    truck,
    posedIn('empty', 'bed', HINGE, { pitch: -48 }),
    hiddenIn('empty', 'load', HINGE),
    // The heap is modelled small, so that it adds nothing to the truck's length until it is tipped.
    shownIn('empty', 'tipped', [0, 0.01, -1.5], { scale: 6, z: -0.5 }),
  ),
  posedBy: {
    empty: 'raise open tilt tip lean wobble sprinkle dump pour pour_out unload empty',
    full: 'lower',
  },
  sockets: {
    ...truck.sockets,
    top: { at: [0, 1.7, -0.5], bone: 'bed', width: 1.1 },
    inside: { at: [0, 1.3, -0.5], bone: 'bed', width: 1.1 },
  },
} satisfies Thing;
