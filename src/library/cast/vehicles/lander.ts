import type { Thing } from '../../model.ts';
import { around, ball, cylinder, group, lathe, mirrored, parts, repeat, rod } from '../../modelling/index.ts';
import { doorHinge, frontDoor } from '../../plans/props/doors.ts';
import { GOLD, SLATE, STEEL, WHITE } from '../../plans/props/palette.ts';
import { puck, tile } from '../../plans/props/solids.ts';
import { points } from '../../scenery/blocks.ts';

export default {
  synonyms: ['lunar module'],
  category: 'vehicle',
  plan: 'prop',
  metres: 6,
  habitat: 'lunar surface',
  natural: 'idle',
  bestYaw: 10,
  coat: [GOLD],
  parts: parts(
    cylinder(GOLD, [0, 0.95, 0], 0.9, 0.6, { sides: 8, faceted: true, gloss: 0.9 }),
    lathe(STEEL, [0, 1.25, 0], points(0, 0, 0.6, 0, 0.8, 0.4, 0.7, 0.9, 0.3, 1.15, 0, 1.15), {
      sides: 8,
      faceted: true,
      name: 'cabin',
    }),
    cylinder(SLATE, [0, 0.5, 0], [0.35, 0.18], 0.3, { name: 'nozzle' }),
    group(
      { turn: [0, 45, 0] },
      around(4, () =>
        group(
          { name: 'leg' },
          rod(GOLD, [0, 1.1, 0.8], [0, 0.08, 1.5], 0.055),
          rod(STEEL, [0, 0.7, 0.7], [0, 0.5, 1.2], 0.035),
          puck(STEEL, [0, 0.04, 1.5], 0.24, 0.08),
        ),
      ),
    ),
    frontDoor(WHITE, [0, 1.3, 0.8], [0.5, 0.75]),
    mirrored(rod(STEEL, [0.18, 1.25, 0.88], [0.18, 0.05, 1.2], 0.025)),
    repeat(4, (rung) => tile(STEEL, [0, 0.25 + rung * 0.26, 1.15 - rung * 0.07], [0.36, 0.04, 0.04])),
    rod(STEEL, [0.3, 2.3, 0], [0.55, 2.7, 0], 0.025),
    ball(WHITE, [0.56, 2.72, 0], [0.2, 0.2, 0.06]),
  ),
  ...doorHinge([0, 1.3, 0.8], 0.5),
  sockets: { inside: { at: [0, 1.3, 0], width: 1 }, top: { at: [0, 2.4, 0], width: 0.6 } },
} satisfies Thing;
