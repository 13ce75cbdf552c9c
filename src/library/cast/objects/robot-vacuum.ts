import type { Thing } from '../../model.ts';
import { around, group, mirrored, parts, ring } from '../../modelling/index.ts';
import { GLOSSY, INK, SLATE, TEAL, WHITE, YELLOW } from '../../plans/props/palette.ts';
import { hiddenIn } from '../../plans/props/poses.ts';
import { puck, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['robot vacuum cleaner', 'robotic vacuum', 'robotic vacuum cleaner', 'roomba'],
  category: 'object',
  plan: 'prop',
  metres: 0.55,
  habitat: 'room',
  coat: [WHITE],
  parts: parts(
    puck(INK, [0, 0.14, 0], 1.02, 0.22, { name: 'bumper' }),
    puck(WHITE, [0, 0.26, 0], 0.98, 0.3, GLOSSY),
    puck(SLATE, [0, 0.42, 0], 0.45, 0.05),
    ring(TEAL, [0, 0.42, 0], 0.55, 0.04, { glow: 1.5, bone: 'light' }),
    tile(INK, [0, 0.3, 0.95], [0.5, 0.1, 0.08]),
    mirrored(
      group(
        { at: [0.75, 0.03, 0.7] },
        around(3, () => tile(YELLOW, [0, 0, 0], [0.6, 0.03, 0.04], { name: 'brush' })),
      ),
    ),
  ),
  ...hiddenIn('off', 'light', [0, 0.3, 0]),
  sockets: { top: { at: [0, 0.45, 0], width: 1.7 }, grip: { at: [0, 0.2, -0.9] } },
} satisfies Thing;
