import type { Thing } from '../../model.ts';
import { box, parts, repeat, slab } from '../../modelling/index.ts';
import { hollowBox } from '../../plans/props/furnishing.ts';
import { BLUE, BRICK, CREAM, SKY, SLATE } from '../../plans/props/palette.ts';
import { posedIn } from '../../plans/props/poses.ts';
import { alternate } from '../../plans/props/solids.ts';
import { points } from '../../scenery/blocks.ts';

export default {
  synonyms: ['carport', 'car wash', 'garage door'],
  category: 'building',
  plan: 'prop',
  metres: 6,
  habitat: 'village',
  bestYaw: 15,
  coat: [CREAM],
  parts: parts(
    hollowBox(
      CREAM,
      SLATE,
      [0, 0.9, 0],
      [2.6, 1.8, 2.4],
      [
        [-1, -0.85],
        [1, 0.6],
      ],
    ),
    slab(BRICK, [0, 1.8, 0], points(-1.5, 0, 1.5, 0, 0, 0.65), 2.6, { name: 'roof' }),
    repeat(5, (slat) =>
      box(alternate(slat, BLUE, SKY), [0, 0.19 + slat * 0.29, 1.2], [2.05, 0.29, 0.06], { bone: 'door' }),
    ),
  ),
  ...posedIn('open', 'door', [0, 1.5, 1.2], { pitch: 90 }),
  posedBy: { open: 'rise lift raise roll_up go_up', shut: 'lower descend come_down go_down roll_down' },
  sockets: { inside: { at: [0, 0.05, 0.2], width: 1.8 }, top: { at: [0, 2.45, 0], width: 1 } },
} satisfies Thing;
