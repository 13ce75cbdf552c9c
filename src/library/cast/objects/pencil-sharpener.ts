import type { Thing } from '../../model.ts';
import { box, cone, group, parts, revolve, rod } from '../../modelling/index.ts';
import { moving } from '../../plans/props/moving.ts';
import { BLUE, GLASS, INK, ORANGE, RED, SAND, SKY, STEEL } from '../../plans/props/palette.ts';
import { alternate, disc, strewn, struts, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['sharpener'],
  category: 'object',
  plan: 'prop',
  metres: 0.2,
  habitat: 'classroom',
  bestYaw: 20,
  coat: [BLUE],
  parts: parts(
    box(BLUE, [0, 1.05, 0], [1.1, 0.9, 1], { round: 0.25, gloss: 0.7 }),
    tile(BLUE, [0, 0.05, 0], [1.15, 0.1, 1.05]),
    disc(STEEL, [0, 1.08, 0.5], 0.28, 0.08),
    disc(INK, [0, 1.08, 0.54], 0.15, 0.03, { name: 'hole' }),
    group(
      { bone: 'crank' },
      struts(STEEL, 0.05, [
        [0.5, 1.05, 0],
        [0.75, 1.05, 0],
        [0.75, 1.5, 0],
      ]),
      rod(RED, [0.78, 1.5, 0], [1.05, 1.5, 0], 0.1),
    ),
    strewn(7, 0.35, (x, y, curl) =>
      cone(alternate(curl, SAND, ORANGE), [x, 0.2 + y * 0.25, 0.25], 0.16, 0.22, {
        turn: [20, 0, curl * 50],
        name: 'shavings',
      }),
    ),
    tile(SKY, [0, 0.38, 0], [1.05, 0.58, 0.95], { ...GLASS, opacity: 0.3, name: 'tray' }),
  ),
  ...moving([0.6, 1.05, 0], 1, revolve('crank', 'pitch')),
  sockets: { grip: { at: [0, 0.8, -0.5] }, inside: { at: [0, 1, 0.4], width: 0.9 } },
} satisfies Thing;
