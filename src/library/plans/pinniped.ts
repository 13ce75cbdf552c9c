import type { Hex } from '../../screenplay/screenplay.ts';
import type { Part } from '../model.ts';
import { parts, tube } from '../modelling/index.ts';
import { flippers, flukes } from './fish.ts';

/** A seal's body behind its head, which belongs at [0, 1.05, 0.42]. */
export const sealBody = (hide: Hex, fins: Hex): Part[] =>
  parts(
    tube(
      hide,
      [
        [0, 0.9, 0.38, 0.33],
        [0, 0.48, 0.22, 0.44],
        [0, 0.36, -0.3, 0.36],
      ],
      { gloss: 0.6 },
    ),
    flippers(fins, [0.32, 0.26, 0.35], 0.6),
    tube(
      hide,
      [
        [0, 0.36, -0.3, 0.36],
        [0, 0.25, -0.75, 0.21],
        [0, 0.34, -1.05, 0.1],
      ],
      { bone: 'fluke', name: 'tail' },
    ),
    flukes(fins, [0, 0.33, -1.02], 0.45, 35),
  );
