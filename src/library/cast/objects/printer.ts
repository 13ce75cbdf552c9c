import type { Thing } from '../../model.ts';
import { ball, box, group, parts } from '../../modelling/index.ts';
import { picture } from '../../plans/props/furnishing.ts';
import { INK, LIME, LIT, SLATE, STEEL, WHITE } from '../../plans/props/palette.ts';
import { hiddenIn, rigged, shownIn } from '../../plans/props/poses.ts';
import { tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['photocopier', 'copier'],
  category: 'object',
  plan: 'prop',
  metres: 0.5,
  habitat: 'office',
  affords: ['breakable'],
  coat: [STEEL],
  posedBy: { on: 'print print_out start' },
  parts: parts(
    box(STEEL, [0, 0.42, 0], [1.9, 0.84, 1.2]),
    box(SLATE, [0, 0.86, 0], [1.8, 0.12, 1.1]),
    tile(WHITE, [0, 1.25, -0.5], [1.05, 0.9, 0.03], { turn: [-15, 0, 0], bone: 'paper' }),
    tile(INK, [0, 0.64, 0.6], [1.4, 0.16, 0.03], { name: 'slot' }),
    ball(LIME, [0.8, 0.3, 0.6], 0.07, LIT),
    group(
      { at: [0, 0.42, 0.72], turn: [-35, 0, 0], scale: 0.5, bone: 'page' },
      tile(WHITE, [0, 0, 0], [1.3, 0.95, 0.03]),
      picture([0, 0, 0.02], [1.14, 0.8], 0.4),
    ),
  ),
  ...rigged(
    shownIn('on', 'page', [0, 0.62, 0.58], { scale: 2, y: 0.1, z: 0.04 }),
    hiddenIn('on', 'paper', [0, 0.8, -0.4]),
  ),
  sockets: {
    grip: { at: [0, 0.4, -0.6] },
    top: { at: [0, 0.92, 0.1], width: 1.4 },
    spout: { at: [0, 0.6, 0.7] },
    inside: { at: [0, 0.9, -0.3], width: 1.1 },
  },
} satisfies Thing;
