import type { Thing } from '../../model.ts';
import { ball, group, lathe, tube } from '../../modelling/index.ts';
import { curved } from '../../plans/props/outlines.ts';
import { GLOSSY, INK, RED, STEEL } from '../../plans/props/palette.ts';
import { posedIn, rigged } from '../../plans/props/poses.ts';
import { hoop, puck } from '../../plans/props/solids.ts';
import { billow, billowing } from '../../plans/props/vapour.ts';

export default {
  synonyms: ['tea kettle', 'teakettle'],
  category: 'object',
  plan: 'prop',
  metres: 0.28,
  habitat: 'kitchen',
  bestYaw: 0,
  coat: [RED],
  affords: ['drinkable'],
  posedBy: { on: 'boil whistle steam' },
  parts: group(
    GLOSSY,
    lathe(RED, [0, 0.1, 0], [[0, 0], ...curved([0.85, 0], [0.88, 0.6], [0.38, 1.02]), [0, 1.02]]),
    puck(STEEL, [0, 0.07, 0], 0.87, 0.14),
    group({ bone: 'lid' }, puck(RED, [0, 1.14, 0], 0.42, 0.14), ball(INK, [0, 1.28, 0], 0.1)),
    tube(
      STEEL,
      [
        [0.65, 0.55, 0, 0.2],
        [1.18, 1.02, 0, 0.1],
      ],
      { name: 'spout' },
    ),
    hoop(INK, [0, 1.15, 0], 0.62, 0.08, { arc: 230, name: 'handle' }),
    billow([1.22, 1.05, 0], 1.5),
  ),
  ...rigged(
    posedIn('open', 'lid', [0, 1.1, -0.4], { roll: 45, x: -0.42, y: 0.16 }),
    billowing('on', [1.22, 1.05, 0]),
  ),
  sockets: {
    grip: { at: [0, 1.77, 0] },
    inside: { at: [0, 0.4, 0], width: 0.7 },
    spout: { at: [1.25, 1.08, 0] },
  },
} satisfies Thing;
