import type { Thing } from '../../model.ts';
import { parts } from '../../modelling/index.ts';
import { STONE } from '../../plans/props/palette.ts';
import { puck } from '../../plans/props/solids.ts';
import { stream, TERRAIN } from '../../plans/props/terrain.ts';

const STONES = [-1.7, 0, 1.7];

export default {
  ...TERRAIN,
  metres: 10,
  habitat: 'meadow',
  coat: [STONE],
  parts: parts(
    stream(2.7),
    STONES.map((x) => puck(STONE, [x, 0.15, 0], 0.62, 0.3, { sides: 7, faceted: true, name: 'stone' })),
  ),
  way: [[[-3.6, 0, 0]], ...STONES.map((x) => [[x, 0.3, 0] as const]), [[3.6, 0, 0]]],
  sockets: { top: { at: [0, 0.3, 0], width: 3 } },
} satisfies Thing;
