import type { Thing } from '../../model.ts';
import { box, group, parts, rod } from '../../modelling/index.ts';
import { doorHinge } from '../../plans/props/doors.ts';
import { hollowBox } from '../../plans/props/furnishing.ts';
import { GOLD, INK, SLATE, STONE } from '../../plans/props/palette.ts';
import { hiddenIn, rigged } from '../../plans/props/poses.ts';
import { hoop, radiating, row } from '../../plans/props/solids.ts';

export default {
  synonyms: ['vault', 'strongbox'],
  category: 'object',
  plan: 'prop',
  metres: 0.8,
  habitat: 'office',
  coat: [SLATE],
  parts: parts(
    hollowBox(
      SLATE,
      INK,
      [0, 0.8, 0],
      [1.5, 1.6, 1.3],
      [
        [-0.55, -0.6],
        [0.55, 0.6],
      ],
    ),
    group(
      { bone: 'contents', name: 'gold' },
      row(3, 0.3, (x, index) => box(GOLD, [x, 0.3 + (index % 2) * 0.2, 0.1], [0.4, 0.2, 0.5], { glow: 0.4 })),
    ),
    group(
      { bone: 'door', gloss: 0.8 },
      box(STONE, [0, 0.8, 0.68], [1.2, 1.3, 0.12]),
      hoop(GOLD, [0, 0.8, 0.8], 0.27, 0.04),
      radiating(5, [0, 0.8, 0.8], () => rod(GOLD, [0, 0, -0.05], [0, 0.38, 0], 0.035)),
    ),
  ),
  ...rigged(doorHinge([0, 0.8, 0.68], 1.2), hiddenIn('empty', 'contents', [0, 0.2, 0])),
  sockets: { inside: { at: [0, 0.22, 0.35], width: 0.9 }, top: { at: [0, 1.6, 0], width: 1.3 } },
} satisfies Thing;
