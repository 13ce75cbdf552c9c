import type { Vec3 } from '../../../screenplay/screenplay.ts';
import type { Part, Thing } from '../../model.ts';
import { ball, group, parts, tube } from '../../modelling/index.ts';
import { hiddenIn, posedIn, rigged } from '../../plans/props/poses.ts';
import { dome, row } from '../../plans/props/solids.ts';

const SHELL = '#b79ae8';
const HINGE: Vec3 = [0, 0.38, -0.75];

/** One ribbed half, which bulges upward from the hinge. */
const valve = (bone: string): Part[] =>
  group(
    { bone, name: 'shell', gloss: 0.6 },
    dome('#ffd9e0', [0, 0, 0.72], 0.7, 0.1),
    row(7, 16, (yaw, index) =>
      group(
        { turn: [0, yaw, 0] },
        tube(index % 2 ? '#d6c2f7' : SHELL, [
          [0, 0.06, 0.05, 0.08],
          [0, 0.17, 0.75, 0.17],
          [0, 0.13, 1.3 - Math.abs(yaw) * 0.005, 0.2],
        ]),
      ),
    ),
  );

export default {
  synonyms: ['oyster', 'mussel', 'scallop'],
  category: 'object',
  plan: 'prop',
  metres: 0.2,
  habitat: 'beach',
  bestYaw: 15,
  affords: ['edible'],
  coat: [SHELL, '#d6c2f7'],
  parts: parts(
    group(
      { at: HINGE },
      group({ turn: [-70, 0, 0] }, valve('lid')),
      group({ scale: [1, -1, 1] }, valve('root')),
    ),
    ball('#ffd9e0', [0, 0.42, 0], [0.62, 0.1, 0.55], { name: 'flesh' }),
    ball('#ffffff', [0, 0.66, 0.1], 0.24, { gloss: 1, glow: 0.5, bone: 'pearl' }),
  ),
  ...rigged(posedIn('shut', 'lid', HINGE, { pitch: 70 }), hiddenIn('shut', 'pearl', [0, 0.45, 0.1])),
  posedBy: { open: 'crack crack_open pry', shut: 'snap snap_shut' },
  sockets: { grip: { at: HINGE }, inside: { at: [0, 0.45, 0], width: 0.8 } },
} satisfies Thing;
