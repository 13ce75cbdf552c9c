import type { Vec3 } from '../../../screenplay/screenplay.ts';
import type { Part, Thing } from '../../model.ts';
import { around, cylinder, group, parts } from '../../modelling/index.ts';
import { arched, pennant } from '../../plans/props/architecture.ts';
import { BLUE, BROWN, RED, YELLOW } from '../../plans/props/palette.ts';
import { corners, dome, hoop, tile } from '../../plans/props/solids.ts';

// Wet sand, which stands out from the beach that it is built on.
const SAND = '#dd9f4e';
const DAMP = '#b87a36';
const bucketful = (at: Vec3, radius: number, height: number): Part[] =>
  group(
    { at, name: 'tower' },
    cylinder(SAND, [0, height / 2, 0], [radius * 1.25, radius], height, { sides: 12 }),
    around(6, () => tile(SAND, [0, height + 0.06, radius * 0.8], [radius * 0.55, 0.14, 0.1])),
    arched(DAMP, [0, height * 0.6, radius * 1.05], 0.12, 0.2, { name: 'window' }),
  );

export default {
  synonyms: ['sand castle'],
  category: 'object',
  plan: 'prop',
  metres: 1.3,
  habitat: 'beach',
  affords: ['rooted', 'breakable'],
  bestYaw: 15,
  coat: [SAND, DAMP],
  parts: parts(
    dome(DAMP, [0, 0, 0], 1.5, 0.16),
    tile(SAND, [0, 0.4, 0], [1.5, 0.62, 1.1], { name: 'wall' }),
    arched(BROWN, [0, 0.12, 0.54], 0.36, 0.46),
    corners(bucketful([0.75, 0.08, 0.5], 0.25, 0.85)),
    bucketful([0, 0.7, 0], 0.36, 0.8),
    pennant(RED, [0, 1.5, 0], 0.6),
    group(
      { at: [1.35, 0.05, 0.9], name: 'bucket' },
      cylinder(BLUE, [0, 0.22, 0], [0.18, 0.25], 0.44),
      hoop(YELLOW, [0, 0.44, 0], 0.24, 0.025, { arc: 180 }),
    ),
  ),
} satisfies Thing;
