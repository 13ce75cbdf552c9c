import type { Thing } from '../../model.ts';
import { box, group, mirrored, parts, rod } from '../../modelling/index.ts';
import { LIME, LIT, RED, SLATE, STEEL, YELLOW } from '../../plans/props/palette.ts';
import { posedIn, rigged, shownIn } from '../../plans/props/poses.ts';
import { disc, tile } from '../../plans/props/solids.ts';

export default {
  synonyms: ['ticket gate', 'ticket barrier'],
  category: 'object',
  plan: 'prop',
  metres: 2.4,
  habitat: 'station',
  affords: ['rooted', 'passable'],
  coat: [STEEL],
  parts: parts(
    mirrored(
      box(STEEL, [1, 0.7, 0], [0.45, 1.4, 1.1], { gloss: 0.9 }),
      tile(YELLOW, [1, 1.41, 0.2], [0.3, 0.03, 0.4]),
    ),
    mirrored(rod(SLATE, [1, 1.4, 0], [1, 3, 0], 0.05)),
    box(LIME, [0, 3.1, 0], [2.3, 0.4, 0.2], { name: 'sign' }),
    disc(RED, [-1, 1.1, 0.55], 0.15, 0.04, LIT),
    disc(LIME, [-1, 1.1, 0.57], 0.17, 0.04, { glow: 1.5, bone: 'light' }),
    group(
      { at: [-0.78, 1.05, 0], bone: 'arms', gloss: 1 },
      rod(SLATE, [0, 0, 0], [1.4, 0, 0], 0.06),
      [-0.6, 0.6].map((z) => rod(SLATE, [0, 0, 0], [0.5, -0.8, z], 0.06)),
    ),
  ),
  ...rigged(posedIn('open', 'arms', [-0.78, 1.05, 0], { yaw: 80 }), shownIn('open', 'light', [-1, 1.1, 0.5])),
  sockets: { top: { at: [-1, 1.42, 0.2], width: 0.45 } },
} satisfies Thing;
