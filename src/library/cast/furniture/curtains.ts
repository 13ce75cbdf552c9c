import type { Thing } from '../../model.ts';
import { cylinder, mirrored, parts, repeat, rod } from '../../modelling/index.ts';
import { glazedFrame } from '../../plans/props/furnishing.ts';
import { CRIMSON, GOLD, RED } from '../../plans/props/palette.ts';
import { posedIn, rigged } from '../../plans/props/poses.ts';
import { alternate } from '../../plans/props/solids.ts';

export default {
  synonyms: ['curtain', 'drapes'],
  category: 'furniture',
  plan: 'prop',
  metres: 1.9,
  habitat: 'room',
  affords: ['rooted', 'passable'],
  bestYaw: 10,
  coat: [RED, CRIMSON],
  posedBy: { open: 'draw_back pull_back pull part rise slide', shut: 'draw fall' },
  parts: parts(
    glazedFrame(),
    rod(GOLD, [-1.55, 2.42, 0.18], [1.55, 2.42, 0.18], 0.045, { name: 'rail' }),
    mirrored(
      repeat(4, (fold) =>
        cylinder(alternate(fold, RED, CRIMSON), [0.11 + fold * 0.22, 1.38, 0.2], [0.14, 0.12], 2.05, {
          bone: 'drapeL',
          name: 'curtain',
        }),
      ),
    ),
  ),
  ...rigged(
    posedIn('open', 'drapeL', [0, 2.4, 0.2], { x: 0.27 }),
    posedIn('open', 'drapeR', [0, 2.4, 0.2], { x: -0.27 }),
  ),
} satisfies Thing;
