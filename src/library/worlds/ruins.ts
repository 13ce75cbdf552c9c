import temple from '../cast/buildings/temple.ts';
import type { Model } from '../model.ts';
import { cylinder, repeat } from '../modelling/index.ts';
import { block, lump, patch } from '../scenery/blocks.ts';
import { landmark } from '../scenery/borrow.ts';
import { column } from '../scenery/column.ts';
import { flanks, put, row, set, spot, underfoot, vary } from '../scenery/layout.ts';
import { swaying } from '../scenery/movement.ts';
import { motes, outdoors } from '../scenery/outdoors.ts';
import { grass } from '../scenery/plants.ts';
import { boulder } from '../scenery/rocks.ts';
import type { World } from '../world.ts';

const MARBLE = ['#c8a884', '#fff0d8'] as const;

const cypress: Model = { parts: [lump(['#24543c', '#5a9448'], [0, 3, 0], [0.9, 3.3, 0.9])], ...swaying(1.2) };

export default {
  ...outdoors('day', 170),
  places: [
    'angkor wat',
    'temple',
    'acropolis',
    'colosseum',
    'rome',
    'greece',
    'athens',
    'pompeii',
    'olympus',
    'amphitheatre',
    'amphitheater',
    'machu picchu',
    'stonehenge',
  ],
  hints: ['ancient', 'roman', 'greek', 'mythology', 'archaeology', 'aztec', 'mayan'],
  ground: { colors: ['#a8a860', '#6a9454'] },
  ridges: [{ color: '#7a7aa8', distance: 120, height: 13, jagged: 0.5 }],
  scenery: [
    landmark('temple', temple, spot(9.5, -32, 9, -22)),
    set('ruins', [
      put(
        'colonnade',
        [-8.2, -17, 22],
        block(MARBLE[0], [0, 0, 0], [9, 0.3, 2.6]),
        row(3, 3, () => column(MARBLE, MARBLE[1], 6.4)),
        block(MARBLE, [-1.2, 6.4, 0], [5.6, 0.9, 1.6]),
      ),
      put(
        'colonnade',
        [-24, -8, 50],
        row(3, 3, () => column(MARBLE, MARBLE[1], 6.4)),
      ),
      (
        [
          [6.4, -12, 2.2],
          [9.6, -10.5, 4.4],
          [13, -8, 3],
          [22, -8, 6],
        ] as const
      ).map(([x, z, height]) => put('broken column', [x, z], column(MARBLE, MARBLE[1], height).slice(0, 2))),
      put(
        'fallen column',
        [-8, -8.6, 25],
        cylinder(MARBLE[1], [0, 0.5, 0], 0.55, 3, { sides: 10, faceted: true, turn: [0, 0, 90] }),
      ),
      put(
        'paving',
        [0, 0],
        repeat(6, (course) =>
          row(8, 2.1, (index) =>
            vary(index + course * 8) < 0.3
              ? []
              : patch('#eedcb4', [course % 2, 0.02, 1.5 - course * 2.1], [1.9, 1.9]),
          ),
        ),
      ),
    ]),
    {
      name: 'cypress',
      model: cypress,
      scatter: flanks({ count: 6, x: [16, 38], z: [-36, -14], scale: [0.8, 1.3] }),
    },
    {
      name: 'rubble',
      model: boulder(...MARBLE),
      scatter: flanks({ count: 6, x: [6, 18], z: [-18, 0], scale: [0.25, 0.6] }),
    },
    { name: 'grass', model: grass('#7d9448', '#c8d470'), scatter: underfoot(30, [0.6, 1.1]) },
  ],
  particles: motes('#fff0c8'),
} satisfies World;
