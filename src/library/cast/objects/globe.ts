import type { Thing } from '../../model.ts';
import { group, parts, rod } from '../../modelling/index.ts';
import { GOLD, WOOD } from '../../plans/props/palette.ts';
import { hoop, puck } from '../../plans/props/solids.ts';
import earth from './earth.ts';

export default {
  synonyms: ['desk globe'],
  category: 'object',
  plan: 'prop',
  metres: 0.45,
  habitat: 'classroom',
  bestYaw: 0,
  coat: earth.coat,
  parts: parts(
    group(
      { at: [0, 1.65, 0] },
      earth.parts.map((part) => ({ ...part, bone: undefined, glow: 0, halo: 0 })),
    ),
    hoop(GOLD, [0, 1.65, 0], 1.14, 0.06, { name: 'meridian' }),
    rod(GOLD, [0, 0.1, 0], [0, 0.55, 0], 0.1, { name: 'stand' }),
    puck(WOOD, [0, 0.08, 0], 0.65, 0.16, { name: 'stand' }),
  ),
  sockets: { grip: { at: [0, 0.35, 0] } },
} satisfies Thing;
