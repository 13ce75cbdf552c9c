import type { Hex, Vec3 } from '../../../screenplay/screenplay.ts';
import type { Part, Thing } from '../../model.ts';
import { box, group, parts, slab, smoothed, track } from '../../modelling/index.ts';
import { running } from '../../plans/props/moving.ts';
import { symmetric } from '../../plans/props/outlines.ts';
import { BROWN, DARK_STRAW, INK, RED, STEEL } from '../../plans/props/palette.ts';
import { hiddenIn, posedIn, rigged } from '../../plans/props/poses.ts';
import { disc, row, tile } from '../../plans/props/solids.ts';

const SLICE = smoothed(
  symmetric([
    [0.46, -0.4],
    [0.46, -0.3],
    [0.44, 0.2],
    [0.62, 0.34],
    [0.46, 0.62],
  ]),
);

const slice = (bone: string, paint: Hex, at: Vec3, roll: number): Part[] =>
  group(
    { at, turn: [0, 0, roll], bone },
    slab(BROWN, [0, 0, 0], SLICE, 0.13),
    slab(paint, [0, 0.02, 0], SLICE, 0.15, { scale: [0.84, 0.84, 1] }),
  );

export default {
  category: 'object',
  plan: 'prop',
  metres: 0.3,
  habitat: 'kitchen',
  affords: ['breakable'],
  coat: [STEEL],
  posedBy: { on: 'pop pop_up' },
  parts: parts(
    box(STEEL, [0, 0.62, 0], [1.7, 1.1, 1.05], { round: 0.26, gloss: 0.9 }),
    box(RED, [0, 0.1, 0], [1.76, 0.2, 1.1], { round: 0.08, name: 'base' }),
    row(2, 0.38, (z) => [
      tile(INK, [0, 1.16, z], [1.2, 0.04, 0.22], { name: 'slot' }),
      slice('bread', '#ffdf9e', [0, 1.1, z], 0),
      slice('toast', DARK_STRAW, [z, 1.1, z], z * -60),
    ]),
    tile(INK, [-0.85, 0.65, 0], [0.03, 0.5, 0.08]),
    box(RED, [-0.94, 0.8, 0], [0.22, 0.11, 0.34], { bone: 'lever' }),
    disc(RED, [0, 0.5, 0.54], 0.14, 0.1, { name: 'dial' }),
  ),
  ...rigged(
    running([0, 1.1, 0], 1, track('toast', 'y', [0.25, 0.62, 0.55])),
    hiddenIn('on', 'bread', [0, 0.8, 0]),
    posedIn('on', 'lever', [-0.94, 0.8, 0], { y: -0.18 }),
  ),
  sockets: {
    inside: { at: [0, 0.8, 0], width: 1 },
    grip: { at: [0, 0.5, -0.5] },
    top: { at: [0, 1.7, 0], width: 1.2 },
  },
} satisfies Thing;
