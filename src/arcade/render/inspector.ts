import { taughtField } from '../engines/rules.ts';
import type { Tick } from '../engines/state-manager.ts';
import { departures } from '../rules/departures.ts';
import type { Cell } from '../rules/grid.ts';
import type { Pose } from './interpolator.ts';
import type { Pen } from './paint.ts';
import { CELL, TURN, arc, at, label } from './paint.ts';

const MARK_MS = 1500;
const SURE = 0.99;

/** The overlay: how sure the model was of each body, and where it departed from the teacher. It only watches. */
export class Inspector {
  ticks = 0;
  agreed = 0;
  private confidence?: Map<number, number>;
  private marks: (Cell & { start: number })[] = [];

  watch({ before, actions, field, confidence }: Tick, now: number): void {
    const cells = departures(field, taughtField(before, actions));
    this.ticks++;
    if (cells.length === 0) this.agreed++;
    this.confidence = confidence;
    this.marks = [
      ...this.marks.filter(({ start }) => now - start < MARK_MS),
      ...cells.map((cell) => ({ ...cell, start: now })),
    ];
  }

  draw(pen: Pen, poses: Pose[]): void {
    for (const pose of poses) {
      const confidence = this.confidence?.get(pose.body.id);
      if (confidence === undefined) continue;
      const color = confidence >= SURE ? '#7dff9b' : '#ffe45c';
      at(pen, pose, () => {
        arc(pen, color, 2, CELL / 2, -TURN / 4, TURN * (confidence - 0.25));
        label(pen, `${Number((100 * confidence).toFixed(1))}%`, color, 16, CELL / 2);
      });
    }
    for (const mark of this.marks) {
      at(pen, mark, () => {
        pen.strokeStyle = '#ff4d6d';
        pen.lineWidth = 4;
        pen.strokeRect(-CELL / 2, -CELL / 2, CELL, CELL);
        label(pen, '≠ teacher', '#ff8fa3', 18, -CELL * 0.7);
      });
    }
  }
}
