import type { Thing } from '../../model.ts';
import { ORANGE } from '../../plans/props/palette.ts';
import { hoop } from '../../plans/props/solids.ts';

export default {
  synonyms: ['elastic band', 'hair tie', 'wristband'],
  category: 'object',
  plan: 'prop',
  metres: 0.16,
  habitat: 'office',
  affords: ['bounces'],
  bestYaw: 0,
  coat: [ORANGE],
  parts: [hoop(ORANGE, [0, 0.5, 0], 0.9, 0.06, { scale: [1, 2.5, 0.5] })],
  sockets: { grip: { at: [-0.9, 0.5, 0] } },
} satisfies Thing;
