import type { Thing } from '../../model.ts';
import { box, parts } from '../../modelling/index.ts';
import { burning, flame } from '../../plans/props/moving.ts';
import { BLUE, INK, RED, STEEL } from '../../plans/props/palette.ts';
import { disc, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['cigarette lighter'],
  category: 'object',
  plan: 'prop',
  metres: 0.12,
  habitat: 'room',
  coat: [BLUE],
  parts: parts(
    box(BLUE, [0, 0.6, 0], [0.62, 1.2, 0.34], { round: 0.12, gloss: 0.8 }),
    box(STEEL, [-0.1, 1.33, 0], [0.4, 0.3, 0.32]),
    disc(INK, [0.12, 1.42, 0], 0.12, 0.2),
    tile(RED, [0.23, 1.27, 0], [0.2, 0.1, 0.26]),
    flame([-0.12, 1.48, 0], 0.7),
  ),
  ...burning([-0.12, 1.48, 0]),
  sockets: { grip: { at: [0, 0.5, -0.15] }, spout: { at: [-0.12, 1.8, 0] } },
} satisfies Thing;
