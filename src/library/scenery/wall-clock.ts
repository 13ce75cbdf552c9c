import type { Part } from '../model.ts';
import { circle, decal, pane } from './blocks.ts';

export const wallClock = (y: number): Part[] => [
  decal('#34384c', [0, y, 0.1], circle(0.9, 20)),
  decal('#fffaf0', [0, y, 0.12], circle(0.76, 20), { glow: 0.4 }),
  pane('#34384c', [0, y + 0.28, 0.14], [0.08, 0.62]),
  pane('#34384c', [0.18, y - 0.1, 0.14], [0.45, 0.1], { turn: [0, 0, -30] }),
];
