import type { Hex } from '../../screenplay/screenplay.ts';
import type { Model } from '../model.ts';
import { box, mirrored, parts } from '../modelling/index.ts';
import { archway, block, decal, gable, pane } from './blocks.ts';

const PLASTER = '#ffe9c4';
const TIMBER = '#6b4230';

/** A timbered house, 7 high, whose walls take a tint. */
export const cottage = (roof: Hex): Model => ({
  parts: parts(
    block(PLASTER, [0, 0, 0], [4.4, 4.4, 4.4]),
    gable(PLASTER, [0, 4.4, 0], [4.4, 2.4, 4.4]),
    block(TIMBER, [0, 2.4, 0], [4.5, 0.16, 4.5]),
    block('#a8553f', [1.2, 5, -0.6], [0.6, 2.2, 0.6]),
    decal(TIMBER, [0, 0, 2.22], archway(1.1, 2)),
    decal('#ffd77a', [0, 4.7, 2.22], archway(0.7, 0.95), { glow: 0.9 }),
    mirrored(
      box(roof, [1.3, 5.5, 0], [4, 0.28, 5], { round: 0, turn: [0, 0, -47] }),
      block(TIMBER, [2.15, 0, 2.15], [0.2, 4.4, 0.2]),
      [1.35, 3.45].map((y) => [
        pane(TIMBER, [1.3, y, 2.21], [1.05, 1.15]),
        pane('#ffd77a', [1.3, y, 2.23], [0.75, 0.85], { glow: 0.9 }),
        pane('#ffd77a', [2.22, y, 0], [1.6, 0.85], { glow: 0.9, turn: [0, 90, 0] }),
      ]),
    ),
  ),
  coat: [PLASTER],
});
