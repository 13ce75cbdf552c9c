import type { Thing } from '../../model.ts';
import { around, ball, cylinder, group, lathe, mirrored, ring } from '../../modelling/index.ts';
import { steam } from '../../plans/props/moving.ts';
import { CREAM, GLOSSY, INK, ORANGE, RED, STEEL, WHITE } from '../../plans/props/palette.ts';
import { hiddenIn, rigged, shownIn } from '../../plans/props/poses.ts';
import { disc, dome } from '../../plans/props/solids.ts';
import { billow, billowing } from '../../plans/props/vapour.ts';
import { points } from '../../scenery/blocks.ts';

export default {
  synonyms: ['pot', 'stockpot', 'soup pot', 'casserole'],
  category: 'object',
  plan: 'prop',
  metres: 0.36,
  habitat: 'kitchen',
  affords: ['drinkable'],
  bestYaw: 5,
  coat: [RED],
  posedBy: { on: 'boil simmer bubble', shut: 'cover' },
  parts: group(
    GLOSSY,
    lathe(RED, [0, 0, 0], points(0, 0, 0.74, 0, 0.84, 0.12, 0.86, 1.05)),
    lathe(CREAM, [0, 0, 0], points(0.81, 1.05, 0.78, 0.14, 0, 0.14), { name: 'inside' }),
    ring(STEEL, [0, 1.05, 0], 0.85, 0.05, { name: 'rim' }),
    mirrored(ring(INK, [0.9, 0.85, 0], 0.24, 0.06, { name: 'handle' })),
    around(9, () => disc(WHITE, [0, 0.55, 0.85], 0.09, 0.03, { name: 'pattern' })),
    group(
      { bone: 'contents' },
      cylinder(ORANGE, [0, 0.98, 0], 0.8, 0.04, { name: 'soup' }),
      steam([-0.25, 1.05, 0], 0.7),
      steam([0.2, 1.05, 0], 0.55),
    ),
    group({ bone: 'lid' }, dome(STEEL, [0, 1.08, 0], 0.86, 0.26), ball(INK, [0, 1.42, 0], 0.13)),
    billow([0, 1, 0], 1.6),
  ),
  ...rigged(
    billowing('on', [0, 1, 0]),
    hiddenIn('empty', 'contents', [0, 0.2, 0]),
    shownIn('shut', 'lid', [0, 1.5, 0]),
  ),
  sockets: {
    grip: { at: [-1.1, 0.85, 0] },
    inside: { at: [0, 0.65, 0], width: 1.3 },
    spout: { at: [0.86, 1.05, 0] },
  },
} satisfies Thing;
