import type { Thing } from '../../model.ts';
import { box, group, parts } from '../../modelling/index.ts';
import { barHandle, hollowBox } from '../../plans/props/furnishing.ts';
import { BLUE, GLOSSY, INK, LIME, SKY, STEEL, WHITE } from '../../plans/props/palette.ts';
import { posedIn, rigged, shownIn } from '../../plans/props/poses.ts';
import { disc, hoop, row, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['dish washer'],
  category: 'furniture',
  plan: 'prop',
  metres: 1.1,
  habitat: 'kitchen',
  coat: [STEEL],
  parts: parts(
    hollowBox(
      STEEL,
      SKY,
      [0, 0.85, 0],
      [1.5, 1.7, 1.3],
      [
        [-0.62, -0.7],
        [0.62, 0.45],
      ],
    ),
    [0.42, 0.98].map((y) =>
      row(4, 0.28, (x) => disc(WHITE, [x, y, 0.35], 0.24, 0.04, { turn: [90, 50, 0], name: 'plate' })),
    ),
    tile(INK, [0, 1.5, 0.66], [1.3, 0.22, 0.03], { name: 'panel' }),
    tile(LIME, [0.3, 1.5, 0.68], [0.5, 0.12, 0.03], { glow: 1.5, bone: 'light' }),
    group(
      { bone: 'door' },
      box(STEEL, [0, 0.72, 0.67], [1.36, 1.24, 0.07], GLOSSY),
      barHandle([-0.45, 1.2, 0.8], [0.45, 1.2, 0.8]),
      hoop(BLUE, [0, 0.65, 0.71], 0.28, 0.03),
      disc(WHITE, [0, 0.65, 0.71], 0.27, 0.02),
    ),
  ),
  ...rigged(posedIn('open', 'door', [0, 0.12, 0.67], { pitch: 85 }), shownIn('on', 'light', [0.3, 1.5, 0.6])),
  sockets: { inside: { at: [0, 0.17, 0.45], width: 0.9 }, top: { at: [0, 1.7, 0], width: 1.3 } },
} satisfies Thing;
