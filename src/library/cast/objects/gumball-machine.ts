import type { Thing } from '../../model.ts';
import { ball, box, group, lathe, parts, slab } from '../../modelling/index.ts';
import { archway } from '../../plans/props/outlines.ts';
import {
  BLUE,
  GLASS,
  GLOSSY,
  INK,
  LIME,
  ORANGE,
  PINK,
  RED,
  SKY,
  STEEL,
  YELLOW,
} from '../../plans/props/palette.ts';
import { posedIn, rigged, shownIn } from '../../plans/props/poses.ts';
import { alternate, disc, dome, strewn } from '../../plans/props/solids.ts';
import { points } from '../../scenery/blocks.ts';

export default {
  synonyms: ['candy machine'],
  category: 'object',
  plan: 'prop',
  metres: 1.1,
  habitat: 'shop',
  affords: ['rooted', 'breakable'],
  bestYaw: 12,
  coat: [RED],
  posedBy: { on: 'turn dispense' },
  parts: parts(
    group(
      GLOSSY,
      lathe(RED, [0, 0, 0], points(0, 0, 0.7, 0, 0.66, 0.15, 0.48, 1.1, 0, 1.1)),
      dome(RED, [0, 2.38, 0], 0.42, 0.2),
      ball(STEEL, [0, 2.62, 0], 0.09),
    ),
    disc(STEEL, [0, 0.78, 0.54], 0.2, 0.1),
    box(INK, [0, 0.78, 0.62], [0.42, 0.1, 0.08], { bone: 'crank' }),
    slab(INK, [0, 0.15, 0.62], archway(0.36, 0.34), 0.12, { name: 'chute' }),
    strewn(16, 0.58, (x, y, gum) =>
      ball(
        alternate(gum, YELLOW, BLUE, PINK, LIME, ORANGE),
        [x, 1.62 + y * 0.7, 0.3 - (gum % 3) * 0.22],
        0.16,
        { name: 'gumball' },
      ),
    ),
    ball(BLUE, [0, 0.2, 0.85], 0.2, { bone: 'gumball' }),
    ball(SKY, [0, 1.72, 0], 0.78, { ...GLASS, opacity: 0.25, name: 'glass' }),
  ),
  ...rigged(posedIn('on', 'crank', [0, 0.78, 0.6], { roll: -270 }), shownIn('on', 'gumball', [0, 0.3, 0.5])),
  sockets: { inside: { at: [0, 0.2, 0.4], width: 0.4 }, spout: { at: [0, 0.3, 0.7] } },
} satisfies Thing;
