import type { Part, Thing } from '../../model.ts';
import { around, cylinder, group, lathe, parts } from '../../modelling/index.ts';
import { arcOf } from '../../plans/props/outlines.ts';
import { GREEN, PINE, PINK, YELLOW } from '../../plans/props/palette.ts';
import { hiddenIn, rigged, shownIn } from '../../plans/props/poses.ts';
import { flat } from '../../plans/props/solids.ts';
import { points } from '../../scenery/blocks.ts';

const PALE = '#fff0f5';
const PETAL = points(0, 0, 0.6, 0.12, 0.92, 0.3, 1, 0.48, 0.84, 0.68, 0.48, 0.86, 0, 1);

/** A ring of petals that lean out by `lean` degrees. */
const whorl = (count: number, length: number, lean: number, yaw: number): Part[] =>
  group(
    { at: [0, 0.14, 0], turn: [0, yaw, 0], name: 'petal' },
    around(count, () =>
      lathe([PALE, PINK], [0, 0, 0.14], PETAL, {
        sides: 8,
        scale: [0.3, length, 0.1],
        turn: [lean, 0, 0],
        glow: 0.15,
      }),
    ),
  );

export const PAD = parts(
  // Keeps the pad above the water, which a floating thing sinks into.
  cylinder(PINE, [0, -0.1, 0], [0.3, 0.7], 0.24, { sides: 12, name: 'pad' }),
  flat(GREEN, [0, 0.05, 0], [[0, 0], ...arcOf([0, 0], [1.25, 1.25], 80, 415, 24)], 0.08, {
    bevel: 0.02,
    name: 'pad',
  }),
);

export default {
  category: 'plant',
  plan: 'prop',
  metres: 0.4,
  habitat: 'lake',
  affords: ['edible'],
  coat: [PINK, PALE],
  parts: parts(
    PAD,
    group(
      { bone: 'bloom' },
      whorl(8, 1.12, 70, 0),
      whorl(7, 1.15, 46, 24),
      whorl(5, 1.15, 22, 36),
      cylinder(YELLOW, [0, 0.65, 0], [0.1, 0.24], 0.5, { glow: 0.4 }),
    ),
    lathe([PALE, PINK], [0, 0.08, 0], PETAL, { scale: [0.36, 1.1, 0.36], bone: 'bud' }),
  ),
  ...rigged(hiddenIn('shut', 'bloom', [0, 0.2, 0]), shownIn('shut', 'bud', [0, 0.2, 0])),
  posedBy: { open: 'bloom blossom unfurl' },
  sockets: { top: { at: [0, 0.9, 0], width: 1.2 }, grip: { at: [0, 0, -0.4] } },
} satisfies Thing;
