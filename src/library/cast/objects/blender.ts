import type { Thing } from '../../model.ts';
import { box, cylinder, parts, repeat, revolve, ring } from '../../modelling/index.ts';
import { running } from '../../plans/props/moving.ts';
import { GLASS, INK, PINK, RED, SKY, WHITE } from '../../plans/props/palette.ts';
import { hiddenIn, posedIn, rigged } from '../../plans/props/poses.ts';
import { alternate, disc, hoop, puck } from '../../plans/props/solids.ts';

export default {
  synonyms: ['juicer', 'food processor', 'liquidiser'],
  category: 'object',
  plan: 'prop',
  metres: 0.42,
  habitat: 'kitchen',
  affords: ['drinkable', 'breakable'],
  bestYaw: 5,
  coat: [RED],
  posedBy: { on: 'start blend mix whirl', off: 'stop' },
  parts: parts(
    box(RED, [0, 0.35, 0], [1.1, 0.7, 1], { taper: [0.7, 0.7], gloss: 0.7 }),
    disc(WHITE, [0, 0.32, 0.44], 0.16, 0.08, { name: 'dial' }),
    cylinder(SKY, [0, 1.4, 0], [0.36, 0.56], 1.4, { ...GLASS, name: 'jug' }),
    hoop(INK, [0.5, 1.45, 0], 0.38, 0.06, { arc: 200, turn: [0, 90, 90], name: 'handle' }),
    puck(INK, [0, 2.16, 0], 0.58, 0.16, { bone: 'lid' }),
    cylinder(PINK, [0, 1.05, 0], [0.33, 0.42], 0.66, { bone: 'contents' }),
    repeat(4, (turn) =>
      ring(alternate(turn, WHITE, RED), [0, 1.35 + turn * 0.18, 0], 0.24 + turn * 0.05, 0.07, {
        turn: [14, turn * 90, 0],
        bone: 'swirl',
      }),
    ),
  ),
  ...rigged(
    running([0, 1.4, 0], 0.5, revolve('swirl', 'yaw')),
    posedIn('open', 'lid', [-0.56, 2.1, 0], { roll: 110 }),
    hiddenIn('empty', 'contents', [0, 0.7, 0]),
  ),
  sockets: {
    grip: { at: [0.85, 1.45, 0] },
    inside: { at: [0, 1.3, 0], width: 0.7 },
    spout: { at: [-0.56, 2.1, 0] },
  },
} satisfies Thing;
