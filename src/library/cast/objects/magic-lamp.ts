import type { Thing } from '../../model.ts';
import { ball, group, lathe, parts, tube } from '../../modelling/index.ts';
import { GOLD, PURPLE, RED, TEAL } from '../../plans/props/palette.ts';
import { dome, hoop } from '../../plans/props/solids.ts';
import { billow, billowing } from '../../plans/props/vapour.ts';
import { points } from '../../scenery/blocks.ts';

export default {
  synonyms: ['genie lamp'],
  category: 'object',
  plan: 'prop',
  metres: 0.32,
  habitat: 'desert',
  bestYaw: 0,
  coat: [GOLD],
  posedBy: { on: 'rub polish' },
  parts: parts(
    group(
      { gloss: 0.95 },
      lathe(GOLD, [0, 0, 0], points(0, 0, 0.45, 0, 0.15, 0.16, 0.15, 0.3)),
      ball(GOLD, [0, 0.58, 0], [0.75, 0.36, 0.5]),
      tube(
        GOLD,
        [
          [0.4, 0.55, 0, 0.26],
          [0.95, 0.65, 0, 0.15],
          [1.35, 1, 0, 0.08],
        ],
        { name: 'spout' },
      ),
      hoop(GOLD, [-0.88, 0.76, 0], 0.28, 0.06, { name: 'handle' }),
      dome(GOLD, [0, 0.88, 0], 0.3, 0.22),
      ball(RED, [0, 1.17, 0], 0.09),
      ball(TEAL, [0, 0.58, 0.48], [0.12, 0.12, 0.06]),
    ),
    billow([1.35, 1, 0], 1.5, PURPLE),
  ),
  ...billowing('on', [1.35, 1, 0]),
  sockets: {
    grip: { at: [-1, 0.76, 0] },
    spout: { at: [1.35, 1.05, 0] },
    inside: { at: [0, 0.4, 0], width: 0.6 },
  },
} satisfies Thing;
