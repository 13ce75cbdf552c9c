import type { Vec3 } from '../../../screenplay/screenplay.ts';
import type { Thing } from '../../model.ts';
import { cylinder, group, mirrored, repeat, slab, smoothed, starOutline } from '../../modelling/index.ts';
import { RADIANS_PER_DEGREE } from '../../modelling/placement.ts';
import { rollingShut } from '../../plans/props/mechanisms.ts';
import { symmetric } from '../../plans/props/outlines.ts';
import { BROWN, CREAM, GREEN, LIME, NAVY, RED, SAND, SKY } from '../../plans/props/palette.ts';
import { tile } from '../../plans/props/solids.ts';
import { points } from '../../scenery/blocks.ts';

const COAST = smoothed([
  [-0.95, -0.1],
  [-0.7, -0.55],
  [-0.2, -0.3],
  [0.25, -0.6],
  [0.45, -0.1],
  [0.95, 0.05],
  [0.85, 0.6],
  [0.25, 0.5],
  [-0.05, 0.25],
  [-0.4, 0.65],
  [-0.9, 0.45],
]);
const PEAK = symmetric(points(0.13, 0, 0, 0.22));

/** A point on the trail, which winds across the island. */
const trailAt = (x: number): Vec3 => [x, Math.sin(x * 4.5 - 0.6) * 0.1 + x * 0.22, 0.05];

export default {
  synonyms: ['treasure map'],
  category: 'object',
  plan: 'prop',
  metres: 0.6,
  affords: ['writable'],
  habitat: 'library',
  bestYaw: 8,
  flat: true,
  coat: [CREAM],
  posedBy: { shut: 'roll_up fold fold_up', open: 'spread spread_out lay_out roll_out unfurl' },
  parts: group(
    { at: [0, 0.9, 0], turn: [-10, 0, 0], bone: 'sheet' },
    mirrored(
      cylinder(CREAM, [1.24, 0, 0.08], 0.16, 1.7, { name: 'paper', bone: 'rollL' }),
      cylinder(BROWN, [1.24, 0, 0.08], 0.055, 1.9, { name: 'roller', bone: 'rollL' }),
    ),
    tile(CREAM, [0, 0, 0], [2.4, 1.66, 0.03], { name: 'paper' }),
    tile(SKY, [0, 0, 0.015], [2.1, 1.46, 0.02], { name: 'sea' }),
    slab(SAND, [0, 0, 0.025], COAST, 0.02, { scale: [1.06, 1.1, 1], name: 'island' }),
    slab(LIME, [0, 0.01, 0.035], COAST, 0.02, { scale: [0.96, 0.92, 1], name: 'island' }),
    [-0.62, -0.42].map((x) => slab(GREEN, [x, 0.12, 0.05], PEAK, 0.02, { name: 'mountain' })),
    repeat(6, (dash) => {
      const [at, next] = [trailAt(dash * 0.19 - 0.66), trailAt(dash * 0.19 - 0.65)];
      const slope = Math.atan2(next[1] - at[1], 0.01) / RADIANS_PER_DEGREE;
      return tile(BROWN, at, [0.12, 0.045, 0.02], { turn: [0, 0, slope], name: 'trail' });
    }),
    [45, -45].map((roll) =>
      tile(RED, [0.56, 0.26, 0.06], [0.36, 0.09, 0.03], { turn: [0, 0, roll], name: 'cross' }),
    ),
    slab(NAVY, [0.78, -0.45, 0.035], starOutline(4, 0.22, 0.06), 0.02, { name: 'compass' }),
  ),
  ...rollingShut([0, 0.9, 0], 0.58),
  sockets: { grip: { at: [0, 0.6, -0.2] } },
} satisfies Thing;
