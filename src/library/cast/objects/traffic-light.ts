import type { Hex } from '../../../screenplay/screenplay.ts';
import type { Part, Thing } from '../../model.ts';
import { ball, box, cylinder, parts } from '../../modelling/index.ts';
import { INK, SLATE, YELLOW } from '../../plans/props/palette.ts';
import { hiddenIn, rigged, shownIn } from '../../plans/props/poses.ts';
import { hoop, puck } from '../../plans/props/solids.ts';

const lamp = (paint: Hex, y: number, bone: string): Part =>
  ball(paint, [0, y, 0.29], [0.23, 0.23, 0.1], { glow: 1.6, halo: 0.55, name: 'light', bone });
const UNLIT_LAMPS: Hex[] = ['#27493a', '#5c4a2a', '#572b33'];

export default {
  synonyms: ['stoplight', 'traffic signal', 'stop light'],
  category: 'object',
  plan: 'prop',
  metres: 3,
  posedBy: { on: 'become_green change_green', off: 'become_red change_red' },
  habitat: 'high street',
  affords: ['rooted'],
  bestYaw: 15,
  coat: [YELLOW],
  parts: parts(
    puck(SLATE, [0, 0.08, 0], 0.32, 0.16),
    cylinder(SLATE, [0, 0.6, 0], 0.09, 1.1, { name: 'pole' }),
    box(YELLOW, [0, 1.9, 0], [0.82, 1.8, 0.5], { round: 0.14, gloss: 0.6, name: 'housing' }),
    box(INK, [0, 1.9, 0.23], [0.64, 1.62, 0.08]),
    UNLIT_LAMPS.map((paint, index) => [
      ball(paint, [0, 1.38 + index * 0.52, 0.27], [0.21, 0.21, 0.07], { name: 'light' }),
      hoop(INK, [0, 1.38 + index * 0.52, 0.32], 0.235, 0.03, { arc: 180, scale: [1, 4, 1], name: 'visor' }),
    ]),
    lamp('#2fe06b', 1.38, 'go'),
    lamp('#ff3038', 2.42, 'stop'),
  ),
  // It is never dark: it is red until it is switched on.
  ...rigged(shownIn('on', 'go', [0, 1.38, 0.2]), hiddenIn('on', 'stop', [0, 2.42, 0.2])),
  sockets: { top: { at: [0, 2.8, 0], width: 0.7 } },
} satisfies Thing;
