import type { Thing, Vec2 } from '../../model.ts';
import {
  bothSides,
  group,
  mirrored,
  mirroredBones,
  parts,
  rod,
  slab,
  swing,
  track,
} from '../../modelling/index.ts';
import { curved } from '../../plans/props/outlines.ts';
import { ORANGE, SLATE, STEEL } from '../../plans/props/palette.ts';
import { disc, hoop } from '../../plans/props/solids.ts';

const BLADE: Vec2[] = [
  [-0.1, -0.35],
  [0.08, -0.35],
  ...curved([0.16, 0], [0.16, 0.7], [-0.08, 1.35]),
  [-0.1, 0],
];

export default {
  synonyms: ['shears', 'pair of scissors'],
  category: 'object',
  plan: 'prop',
  metres: 0.2,
  habitat: 'office',
  bestYaw: 10,
  coat: [ORANGE],
  posedBy: { shut: 'snip' },
  parts: parts(
    mirrored(
      group(
        { at: [0, 1.1, 0], turn: [0, 0, -21], bone: 'bladeL', gloss: 0.8 },
        slab(STEEL, [0, 0, 0], BLADE, 0.06, { bevel: 0.01, name: 'blade' }),
        hoop(ORANGE, [-0.08, -0.76, 0], 0.24, 0.085, { scale: [1, 1, 1.25], name: 'handle' }),
        rod(ORANGE, [0, -0.26, 0], [-0.02, -0.48, 0], 0.095, { name: 'handle' }),
      ),
    ),
    disc(SLATE, [0, 1.1, 0], 0.07, 0.14, { name: 'screw' }),
  ),
  bones: mirroredBones({ bladeL: { pivot: [0, 1.1, 0] } }),
  ambient: { seconds: 1.5, tracks: bothSides(0, swing('bladeL', 'roll', 4)) },
  motions: { shut: { seconds: 1, tracks: bothSides(0, track('bladeL', 'roll', 19)) } },
  sockets: { grip: { at: [0, 0.4, 0] } },
} satisfies Thing;
