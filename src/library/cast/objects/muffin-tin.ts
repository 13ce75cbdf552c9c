import type { Thing } from '../../model.ts';
import { box, cylinder, group } from '../../modelling/index.ts';
import { GLOSSY, GOLD, SLATE, STEEL } from '../../plans/props/palette.ts';
import { shownIn } from '../../plans/props/poses.ts';
import { dome, row } from '../../plans/props/solids.ts';

export default {
  synonyms: ['muffin tray', 'muffin pan', 'cupcake tray', 'cupcake tin'],
  category: 'object',
  plan: 'prop',
  metres: 0.38,
  habitat: 'kitchen',
  coat: [SLATE],
  parts: group(
    { at: [0, 0.15, 0], turn: [14, 0, 0] },
    box(SLATE, [0, 0.3, 0], [2.3, 0.07, 1.5], GLOSSY),
    row(3, 0.72, (x) =>
      [-0.35, 0.35].map((z) => [
        cylinder(STEEL, [x, 0.18, z], [0.22, 0.3], 0.34),
        dome(GOLD, [x, 0.35, z], 0.27, 0.2, { bone: 'contents', name: 'batter' }),
      ]),
    ),
  ),
  ...shownIn('full', 'contents', [0, 0.45, 0]),
  sockets: { inside: { at: [0, 0.45, 0], width: 1.8 }, top: { at: [0, 0.5, 0], width: 1.8 } },
} satisfies Thing;
