import { Random } from '../../screenplay/random.ts';
import type { Cell } from '../rules/grid.ts';
import { range } from '../rules/grid.ts';
import type { Pen } from './paint.ts';
import { TURN, arc, at, disc, glow, label } from './paint.ts';

/** A flash of sparks, a rising word, or both. */
export interface Burst extends Cell {
  start: number;
  color: string;
  /** 1 is an enemy's explosion; 0 has no sparks. */
  size: number;
  text?: string;
}

export const BURST_MS = 700;

function drawSparks(pen: Pen, { start, x, color, size }: Burst, share: number) {
  const reach = size * (1 - (1 - share) ** 3);
  const random = new Random(start, String(x));
  pen.globalCompositeOperation = 'lighter';
  pen.globalAlpha = Math.max(0, 1 - 2.5 * share);
  glow(pen, color, 0, 0, 110 * size);
  glow(pen, '#ffffff', 0, 0, 50 * size);
  arc(pen, color, 5, 12 + 80 * reach);
  pen.globalAlpha = 1 - share * share;
  for (const spark of range(Math.round(4 + 12 * size))) {
    const angle = random.between(0, TURN);
    const distance = random.between(30, 110) * reach;
    const radius = random.between(3, 8) * (1 - share);
    disc(
      pen,
      spark % 3 ? color : '#fff',
      radius,
      distance * Math.cos(angle),
      distance * Math.sin(angle) + 30 * share * share,
    );
  }
  pen.globalCompositeOperation = 'source-over';
}

export function drawBurst(pen: Pen, burst: Burst, now: number): void {
  const share = (now - burst.start) / BURST_MS;
  at(pen, burst, () => {
    if (burst.size > 0) drawSparks(pen, burst, share);
    pen.globalAlpha = Math.min(1, 3 * (1 - share));
    if (burst.text) label(pen, burst.text, burst.color, 24, -20 - 44 * Math.sqrt(share));
  });
}
