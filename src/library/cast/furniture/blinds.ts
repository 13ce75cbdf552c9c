import type { Thing } from '../../model.ts';
import { ball, box, parts, repeat, rod } from '../../modelling/index.ts';
import { glazedFrame } from '../../plans/props/furnishing.ts';
import { RED, SLATE, STEEL, WHITE } from '../../plans/props/palette.ts';
import { posedIn, rigged } from '../../plans/props/poses.ts';
import { alternate, tile } from '../../plans/props/solids.ts';

const SLATS = 9;

export default {
  synonyms: ['window blinds', 'venetian blinds', 'window shade', 'shutters'],
  category: 'furniture',
  plan: 'prop',
  metres: 1.6,
  habitat: 'room',
  affords: ['rooted'],
  bestYaw: 10,
  coat: [STEEL, SLATE],
  posedBy: { open: 'raise lift pull_up roll_up rise adjust', shut: 'lower pull_down roll_down' },
  parts: parts(
    glazedFrame(),
    repeat(SLATS, (slat) =>
      tile(alternate(slat, STEEL, SLATE), [0, 0.75 + slat * 0.18, 0.14], [1.62, 0.18, 0.03], {
        turn: [-20, 0, 0],
        bone: `slat${slat}`,
        name: 'slats',
      }),
    ),
    box(WHITE, [0, 2.33, 0.14], [1.8, 0.2, 0.22], { name: 'rail' }),
    rod(RED, [0.72, 2.25, 0.24], [0.72, 1.2, 0.24], 0.02, { name: 'cord' }),
    ball(RED, [0.72, 1.15, 0.24], 0.06),
  ),
  ...rigged(
    ...Array.from({ length: SLATS }, (_, slat) =>
      posedIn('open', `slat${slat}`, [0, 0.75 + slat * 0.18, 0.14], { y: (SLATS - slat) * 0.06, pitch: -55 }),
    ),
  ),
} satisfies Thing;
