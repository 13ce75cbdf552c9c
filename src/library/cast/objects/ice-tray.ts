import type { Thing } from '../../model.ts';
import { box, parts } from '../../modelling/index.ts';
import { BLUE, NAVY } from '../../plans/props/palette.ts';
import { hiddenIn } from '../../plans/props/poses.ts';
import { row, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['ice cube tray'],
  category: 'object',
  plan: 'prop',
  metres: 0.28,
  habitat: 'kitchen',
  coat: [BLUE],
  parts: parts(
    box(BLUE, [0, 0.3, 0], [2.4, 0.1, 1.15]),
    row(4, 0.56, (x) =>
      row(2, 0.54, (z) => [
        tile(BLUE, [x, 0.14, z], [0.36, 0.28, 0.36], { taper: [1.35, 1.3] }),
        tile(NAVY, [x, 0.35, z], [0.42, 0.02, 0.4]),
        box('#dff4ff', [x, 0.45, z], [0.42, 0.28, 0.4], {
          gloss: 1,
          glow: 0.3,
          bone: 'contents',
          name: 'ice',
        }),
      ]),
    ),
  ),
  ...hiddenIn('empty', 'contents', [0, 0.2, 0]),
  sockets: {
    grip: { at: [0, 0.3, -0.55] },
    top: { at: [0, 0.5, 0], width: 1.8 },
    inside: { at: [0, 0.3, 0], width: 1.2 },
  },
} satisfies Thing;
