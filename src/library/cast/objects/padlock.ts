import type { Thing } from '../../model.ts';
import { box, group, rod } from '../../modelling/index.ts';
import { GLOSSY, GOLD, INK, STEEL } from '../../plans/props/palette.ts';
import { posedIn } from '../../plans/props/poses.ts';
import { disc, hoop, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['lock'],
  category: 'object',
  plan: 'prop',
  metres: 0.14,
  habitat: 'room',
  affords: ['slotted'],
  bestYaw: 10,
  flat: true,
  coat: [GOLD],
  parts: group(
    GLOSSY,
    box(GOLD, [0, 0.6, 0], [1.5, 1.2, 0.55], { round: 0.16 }),
    disc(INK, [0, 0.72, 0.28], 0.16, 0.03, { name: 'keyhole' }),
    tile(INK, [0, 0.45, 0.28], [0.2, 0.4, 0.03], { taper: [0.4, 1], name: 'keyhole' }),
    group(
      { bone: 'shackle' },
      hoop(STEEL, [0, 1.55, 0], 0.45, 0.13, { arc: 180 }),
      rod(STEEL, [0.45, 0.8, 0], [0.45, 1.55, 0], 0.13),
      rod(STEEL, [-0.45, 1.2, 0], [-0.45, 1.55, 0], 0.13),
    ),
  ),
  ...posedIn('open', 'shackle', [0.45, 1.2, 0], { y: 0.17, yaw: 170 }),
  sockets: { grip: { at: [0, 0.4, -0.28] }, inside: { at: [0, 0.5, 0.3], width: 0.7 } },
} satisfies Thing;
