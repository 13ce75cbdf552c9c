import type { Thing } from '../../model.ts';
import { around, group, lathe, parts, ring, tube } from '../../modelling/index.ts';
import { curved } from '../../plans/props/outlines.ts';
import { BROWN, RED } from '../../plans/props/palette.ts';
import { alternate } from '../../plans/props/solids.ts';

const TWIGS = curved([0, 0], [0.1, 0.05], [0.17, 0.45], [0.1, 0.8], [0, 1]);

export default {
  synonyms: ['flying broom', 'magic broom'],
  category: 'vehicle',
  plan: 'prop',
  metres: 2,
  habitat: 'graveyard',
  natural: 'fly',
  bestYaw: 65,
  coat: [BROWN],
  parts: parts(
    tube(
      BROWN,
      [
        [0, 0.3, -0.6, 0.05],
        [0, 0.3, 0.3, 0.05],
        [0, 0.35, 0.85, 0.05],
        [0, 0.48, 1.15, 0.06],
      ],
      { name: 'handle' },
    ),
    group(
      { at: [0, 0.3, -0.42], turn: [-90, 0, 0], name: 'bristles' },
      around(7, (index) =>
        lathe(alternate(index, '#f0c05a', '#dba23e'), [0, 0, 0], TWIGS, {
          turn: [13, 0, 0],
          scale: [0.8, 0.85 + (index % 3) * 0.08, 0.8],
        }),
      ),
      ring(RED, [0, 0.14, 0], 0.12, 0.04),
    ),
  ),
  sockets: { seat: { at: [0, 0.33, 0.15], width: 1.3 } },
} satisfies Thing;
