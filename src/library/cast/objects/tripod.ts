import type { Thing } from '../../model.ts';
import { around, box, group, parts, rod, slab, starOutline } from '../../modelling/index.ts';
import { GLOSSY, INK, SKY, SLATE, STEEL, TEAL, WHITE } from '../../plans/props/palette.ts';
import { shownIn } from '../../plans/props/poses.ts';
import { disc, FORWARD, puck } from '../../plans/props/solids.ts';

export default {
  synonyms: ['camera tripod'],
  category: 'object',
  plan: 'prop',
  metres: 1.5,
  habitat: 'park',
  bestYaw: 30,
  coat: [TEAL],
  posedBy: { on: 'click' },
  parts: parts(
    around(3, () => [
      rod(SLATE, [0, 1.9, 0.08], [0, 0.9, 0.5], 0.075, { name: 'leg' }),
      rod(STEEL, [0, 0.9, 0.5], [0, 0.06, 0.85], 0.055, { name: 'leg' }),
    ]),
    puck(INK, [0, 1.95, 0], 0.22, 0.22),
    group(
      { name: 'camera' },
      box(TEAL, [0, 2.36, 0], [1, 0.62, 0.4]),
      box(STEEL, [0, 2.72, 0], [0.4, 0.18, 0.3]),
      puck(INK, [0, 2.35, 0.32], 0.26, 0.3, { turn: FORWARD }),
      disc(SKY, [0, 2.35, 0.47], 0.16, 0.03, GLOSSY),
    ),
    slab(WHITE, [0.3, 2.62, 0.3], starOutline(8, 0.3, 0.11), 0.03, { glow: 2, halo: 0.5, bone: 'flash' }),
  ),
  ...shownIn('on', 'flash', [0.3, 2.6, 0.3], { scale: 2.5 }),
  sockets: { grip: { at: [0, 1.7, 0] }, top: { at: [0, 2.8, 0], width: 0.8 } },
} satisfies Thing;
