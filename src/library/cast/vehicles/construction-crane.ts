import type { Vec3 } from '../../../screenplay/screenplay.ts';
import type { Thing } from '../../model.ts';
import { box, group, parts, rod } from '../../modelling/index.ts';
import { cab, craneHook, lattice } from '../../plans/props/lifting.ts';
import { INK, RED, SLATE, STONE, YELLOW } from '../../plans/props/palette.ts';
import { FORWARD, struts } from '../../plans/props/solids.ts';

const HOOK: Vec3 = [0, 1.55, 1.75];

export default {
  synonyms: ['tower crane'],
  category: 'vehicle',
  plan: 'prop',
  metres: 25,
  habitat: 'building site',
  natural: 'idle',
  bestYaw: 75,
  coat: [YELLOW],
  affords: ['rooted'],
  parts: parts(
    box(STONE, [0, 0.12, 0], [1, 0.24, 1]),
    group({ scale: [1.3, 1, 1.3], name: 'tower' }, lattice(YELLOW, 9)),
    group({ at: [0, 2.8, -1], turn: FORWARD, name: 'jib' }, lattice(YELLOW, 10)),
    box(SLATE, [0, 2.6, -0.85], [0.42, 0.5, 0.45], { name: 'counterweight' }),
    group({ at: [0, 2.38, 0.25], scale: 0.62 }, cab(RED, [0, 0, 0])),
    rod(YELLOW, [0, 2.9, 0], [0, 3.4, 0], 0.06),
    struts(INK, 0.02, [
      [0, 2.95, -0.95],
      [0, 3.4, 0],
      [0, 2.95, 1.6],
    ]),
    rod(INK, [0, 2.7, 1.75], HOOK, 0.025, { name: 'cable' }),
    craneHook(HOOK, 0.42),
  ),
  sockets: {
    hand: { at: [0, 1.15, 1.75], width: 1 },
    spout: { at: [0, 1.15, 1.75] },
    top: { at: [0, 2.96, 1], width: 0.6 },
  },
} satisfies Thing;
