import type { Thing } from '../../model.ts';
import { ball, group } from '../../modelling/index.ts';
import { GLOSSY, INK, SLATE } from '../../plans/props/palette.ts';
import { hoop } from '../../plans/props/solids.ts';

export default {
  synonyms: ['kettle bell'],
  category: 'object',
  plan: 'prop',
  metres: 0.3,
  habitat: 'gym',
  coat: [SLATE],
  parts: group(GLOSSY, ball(SLATE, [0, 0.6, 0], 0.62), hoop(INK, [0, 1.35, 0], 0.42, 0.1)),
  bestYaw: 10,
  sockets: { grip: { at: [0, 1.75, 0] } },
} satisfies Thing;
