import type { Thing } from '../../model.ts';
import { ball, group, mirrored } from '../../modelling/index.ts';
import { CRIMSON, GLOSSY, GOLD } from '../../plans/props/palette.ts';
import { hoop } from '../../plans/props/solids.ts';

export default {
  synonyms: ['earring', 'pair of earrings'],
  category: 'clothing',
  plan: 'prop',
  metres: 0.1,
  habitat: 'bedroom',
  wornOn: 'face',
  bestYaw: 5,
  coat: [GOLD],
  parts: group(
    GLOSSY,
    mirrored(
      hoop(GOLD, [1.2, -0.75, -0.6], 0.26, 0.06),
      ball(CRIMSON, [1.2, -1.12, -0.6], [0.14, 0.2, 0.14]),
      ball(GOLD, [1.2, -0.42, -0.6], 0.1),
    ),
  ),
  // Level with the wearer's ear lobes.
  sockets: { grip: { at: [0, -0.2, -0.32], width: 2 } },
} satisfies Thing;
