import type { Thing } from '../../model.ts';
import { ball, cylinder, group, lathe, ring, rod } from '../../modelling/index.ts';
import { steam } from '../../plans/props/moving.ts';
import { GLOSSY, INK, RED, STEEL, WHITE } from '../../plans/props/palette.ts';
import { hiddenIn, rigged, shownIn } from '../../plans/props/poses.ts';
import { dome } from '../../plans/props/solids.ts';
import { billow, billowing } from '../../plans/props/vapour.ts';
import { points } from '../../scenery/blocks.ts';

export default {
  synonyms: ['sauce pan', 'milk pan'],
  category: 'object',
  plan: 'prop',
  metres: 0.4,
  habitat: 'kitchen',
  affords: ['drinkable'],
  bestYaw: 0,
  coat: [STEEL],
  posedBy: { on: 'boil simmer bubble', shut: 'cover' },
  parts: group(
    GLOSSY,
    lathe(STEEL, [0, 0, 0], points(0, 0, 0.66, 0, 0.74, 0.1, 0.76, 0.85, 0.7, 0.85, 0.68, 0.12, 0, 0.12)),
    ring(WHITE, [0, 0.85, 0], 0.74, 0.04, { name: 'rim' }),
    rod(INK, [-0.8, 0.7, 0], [-1.9, 0.9, 0], 0.1, { name: 'handle' }),
    group(
      { bone: 'contents' },
      cylinder(RED, [0, 0.76, 0], 0.7, 0.04, { name: 'sauce' }),
      steam([-0.2, 0.85, 0], 0.7),
      steam([0.2, 0.85, 0], 0.55),
    ),
    group({ bone: 'lid' }, dome(STEEL, [0, 0.88, 0], 0.76, 0.2), ball(INK, [0, 1.14, 0], 0.12)),
    billow([0, 0.8, 0], 1.5),
  ),
  ...rigged(
    billowing('on', [0, 0.8, 0]),
    hiddenIn('empty', 'contents', [0, 0.1, 0]),
    shownIn('shut', 'lid', [0, 1.2, 0]),
  ),
  sockets: {
    grip: { at: [-1.6, 0.85, 0] },
    inside: { at: [0, 0.5, 0], width: 1.2 },
    spout: { at: [0.76, 0.85, 0] },
  },
} satisfies Thing;
