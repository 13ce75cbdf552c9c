import type { Thing } from '../../model.ts';
import { group, mirrored } from '../../modelling/index.ts';
import shoe from './shoe.ts';

export default {
  ...shoe,
  synonyms: [],
  wornOn: 'feet',
  bestYaw: 50,
  parts: mirrored(group({ at: [0.55, 0, 0], turn: [0, 6, 0] }, shoe.parts)),
  sockets: { grip: { at: [0, 0.8, -0.9], width: 2 } },
} satisfies Thing;
