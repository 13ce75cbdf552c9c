import type { Thing } from '../../model.ts';
import { around, parts, ring, rod } from '../../modelling/index.ts';
import { doorHinge } from '../../plans/props/doors.ts';
import { SLATE, STEEL } from '../../plans/props/palette.ts';
import { dome, hoop, puck } from '../../plans/props/solids.ts';

const DOOR_BARS = [12, 13, 0, 1];

export default {
  synonyms: ['birdcage'],
  category: 'object',
  plan: 'prop',
  metres: 2.4,
  affords: ['see-through'],
  habitat: 'dungeon',
  coat: [STEEL],
  parts: parts(
    puck(SLATE, [0, 0.07, 0], 1.06, 0.14, { name: 'floor' }),
    around(14, (bar) =>
      rod(STEEL, [0.22, 0.1, 0.97], [0.22, 2.5, 0.97], 0.028, {
        gloss: 0.8,
        name: 'bar',
        bone: DOOR_BARS.includes(bar) ? 'door' : 'root',
      }),
    ),
    ring(STEEL, [0, 0.5, 0], 1, 0.035, { arc: 283, turn: [0, 180, 0] }),
    [0.5, 2.48].map((y) => ring(STEEL, [0, y, 0], 1, 0.035, { arc: 77, bone: 'door' })),
    dome(SLATE, [0, 2.48, 0], 1.06, 0.36, { name: 'roof' }),
    hoop(STEEL, [0, 2.96, 0], 0.15, 0.035, { name: 'ring' }),
  ),
  ...doorHinge([0, 0, 0.78], 1.24),
  sockets: {
    top: { at: [0, 2.84, 0], width: 1 },
    grip: { at: [0, 3.08, 0] },
    inside: { at: [0, 0.14, 0], width: 1.4 },
  },
} satisfies Thing;
