import type { Thing } from '../../model.ts';
import { parts } from '../../modelling/index.ts';
import { BROWN, WOOD } from '../../plans/props/palette.ts';
import { mesa, stretch, TERRAIN } from '../../plans/props/terrain.ts';
import { points } from '../../scenery/blocks.ts';

export default {
  ...TERRAIN,
  synonyms: ['crevasse'],
  metres: 15,
  habitat: 'canyon',
  coat: [WOOD, BROWN],
  parts: parts([-3.5, 3.5].map((x) => mesa(x, 4.2, 2.2))),
  way: [stretch(points(-4.4, 2.2, -2, 2.2)), stretch(points(2.2, 2.2, 4.2, 2.2))],
  sockets: { top: { at: [-4.4, 2.2, 0], width: 3 }, inside: { at: [0, 0, 0], width: 3 } },
} satisfies Thing;
