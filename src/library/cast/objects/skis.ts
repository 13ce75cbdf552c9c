import type { Vec3 } from '../../../screenplay/screenplay.ts';
import type { Part, Thing, Vec2 } from '../../model.ts';
import { box, group, parts, rod } from '../../modelling/index.ts';
import { curved } from '../../plans/props/outlines.ts';
import { BLUE, INK, RED, SKY, STEEL, WHITE, YELLOW } from '../../plans/props/palette.ts';
import { puck, sideways, tile } from '../../plans/props/solids.ts';

const TIP = curved([0.7, 0], [1.25, 0], [1.5, 0.36]);
const SKI: Vec2[] = [
  [-1.35, 0],
  ...TIP,
  ...TIP.map(([z, y]): Vec2 => [z - y * 0.15, y + 0.06]).reverse(),
  [-1.35, 0.06],
];

const ski = (at: Vec3): Part[] =>
  group(
    { at, gloss: 0.7, name: 'ski' },
    sideways(RED, 0, SKI, 0.3, { bevel: 0.02 }),
    [0.62, -1.05].map((z) => tile(WHITE, [0, 0.035, z], [0.31, 0.1, 0.14])),
    box(INK, [0, 0.12, -0.15], [0.2, 0.1, 0.66], { name: 'binding' }),
    box(YELLOW, [0, 0.19, 0.12], [0.24, 0.14, 0.16], { name: 'binding' }),
    box(YELLOW, [0, 0.22, -0.44], [0.24, 0.22, 0.2], { name: 'binding' }),
  );

const pole = (at: Vec3): Part[] =>
  group(
    { at, turn: [24, 0, 0], name: 'pole' },
    rod(STEEL, [0, 0.03, 0], [0, 1.45, 0], 0.032),
    puck(SKY, [0, 0.22, 0], 0.15, 0.05),
    rod(BLUE, [0, 1.3, 0], [0, 1.58, 0], 0.062),
  );

export default {
  synonyms: ['ski', 'pair of skis'],
  category: 'object',
  plan: 'prop',
  metres: 1.7,
  habitat: 'snow',
  bestYaw: 62,
  riderAction: 'glide',
  coat: [RED],
  // Set on their edges, as in a turn, so that both show from a low camera.
  parts: parts(
    group({ at: [0, 0.3, 0], turn: [0, 0, 28] }, ski([0.34, 0, 0.12]), ski([-0.34, 0, -0.06])),
    pole([0.66, 0.45, -0.55]),
    pole([-0.66, 0, -0.9]),
  ),
  sockets: { top: { at: [0, 0.42, -0.15], width: 1.3 } },
} satisfies Thing;
