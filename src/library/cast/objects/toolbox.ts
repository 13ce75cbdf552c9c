import type { Thing } from '../../model.ts';
import { box, group, mirrored } from '../../modelling/index.ts';
import { GLOSSY, INK, RED, STEEL } from '../../plans/props/palette.ts';
import { posedIn } from '../../plans/props/poses.ts';
import { struts, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['tool box', 'toolkit', 'tool kit', 'tackle box', 'first aid kit'],
  category: 'object',
  plan: 'prop',
  metres: 0.5,
  habitat: 'building site',
  coat: [RED],
  parts: group(
    GLOSSY,
    box(RED, [0, 0.38, 0], [1.9, 0.76, 0.9], { round: 0.04 }),
    tile(INK, [0, 0.76, 0], [1.74, 0.02, 0.76], { name: 'inside' }),
    mirrored(tile(STEEL, [0.55, 0.66, 0.46], [0.18, 0.26, 0.05], { name: 'latch' })),
    group(
      { bone: 'lid' },
      box(RED, [0, 0.92, 0], [1.94, 0.3, 0.94], { taper: [0.92, 0.7], round: 0.04 }),
      struts(
        INK,
        0.06,
        [
          [-0.35, 1.05, 0],
          [-0.3, 1.32, 0],
          [0.3, 1.32, 0],
          [0.35, 1.05, 0],
        ],
        { name: 'handle' },
      ),
    ),
  ),
  ...posedIn('open', 'lid', [0, 0.78, -0.46], { pitch: -110 }),
  sockets: { grip: { at: [0, 1.32, 0] }, inside: { at: [0, 0.45, 0], width: 1.3 } },
} satisfies Thing;
