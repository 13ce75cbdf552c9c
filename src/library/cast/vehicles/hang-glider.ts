import type { Thing } from '../../model.ts';
import { box, group, mirrored, parts, rod } from '../../modelling/index.ts';
import { BLUE, INK, RED, STEEL, YELLOW } from '../../plans/props/palette.ts';
import { flat, struts } from '../../plans/props/solids.ts';
import { points } from '../../scenery/blocks.ts';

export default {
  synonyms: ['glider'],
  category: 'vehicle',
  plan: 'prop',
  metres: 6,
  habitat: 'mountains',
  natural: 'fly',
  bestYaw: 35,
  riderAction: 'sit',
  coat: [RED],
  parts: parts(
    group(
      { at: [0, 1.7, 0], turn: [20, 0, 0], name: 'wing' },
      mirrored(
        [RED, YELLOW, BLUE].map((paint, panel) =>
          flat(
            paint,
            [0, 0, 0],
            points(0, 1.1, panel * 0.65, -0.5 - panel * 0.12, (panel + 1) * 0.65, -0.62 - panel * 0.12),
            0.06,
          ),
        ),
      ),
    ),
    struts(
      STEEL,
      0.035,
      [
        [0, 1.6, 0.2],
        [0.55, 0.45, 0.45],
        [-0.55, 0.45, 0.45],
        [0, 1.6, 0.2],
      ],
      { name: 'bar' },
    ),
    rod(INK, [0, 1.7, -0.3], [0, 0.15, -0.3], 0.025),
    box(INK, [0, 0.1, -0.05], [0.5, 0.12, 0.55], { name: 'seat' }),
  ),
  sockets: { seat: { at: [0, 0.18, 0], width: 0.65 } },
} satisfies Thing;
