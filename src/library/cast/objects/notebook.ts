import type { Part, Thing } from '../../model.ts';
import { box, group, parts } from '../../modelling/index.ts';
import { BLUE, INK, RED, WHITE } from '../../plans/props/palette.ts';
import { hiddenIn, rigged, shownIn } from '../../plans/props/poses.ts';
import { hoop, row, tile } from '../../plans/props/solids.ts';

const page = (x: number): Part[] =>
  parts(
    box(RED, [x, 0.03, 0], [1.1, 0.06, 1.5], { name: 'cover' }),
    tile(WHITE, [x, 0.09, 0], [0.98, 0.08, 1.38], { name: 'page' }),
    row(5, 0.24, (z) => tile(BLUE, [x, 0.13, z], [0.72, 0.01, 0.04], { name: 'page' })),
  );

export default {
  synonyms: [
    'notepad',
    'note pad',
    'sketchbook',
    'sketchpad',
    'diary',
    'journal',
    'exercise book',
    'planner',
    'workbook',
    'homework',
  ],
  category: 'object',
  plan: 'prop',
  metres: 0.4,
  affords: ['writable'],
  habitat: 'office',
  bestYaw: 0,
  coat: [RED],
  // It slopes like a lectern, or a low camera would see only its edge.
  parts: group(
    { at: [0, 0.3, 0], turn: [24, 0, 0] },
    page(0.56),
    box(RED, [0.56, 0.17, 0], [1.1, 0.06, 1.5], { bone: 'lid', name: 'cover' }),
    group({ bone: 'cover' }, page(-0.56)),
    row(7, 0.2, (z) => hoop(INK, [0, 0.13, z], 0.11, 0.022, { name: 'spiral' })),
  ),
  ...rigged(hiddenIn('shut', 'cover', [0, 0.4, 0]), shownIn('shut', 'lid', [0, 0.45, 0])),
  sockets: { grip: { at: [0, 0.55, -0.55] }, top: { at: [0.4, 0.45, 0], width: 1.2 } },
} satisfies Thing;
