import type { Vec3 } from '../../screenplay/screenplay.ts';
import type { Paint, Part, Range, Vec2 } from '../model.ts';
import { group, lathe, type Parts } from '../modelling/index.ts';

interface Torso {
  trunk: (paint: Paint) => Part;
  /** A layer of cloth between two heights: a belt, a bib, a waistcoat. */
  cloth: (paint: Paint, heights: Range, arc?: number, layer?: number, around?: number) => Part[];
  /** Parts modelled at the origin, pinned to the front. */
  pinned: (where: Vec2, ...items: Parts[]) => Part[];
}

/** A torso and the means to dress it, from its [radius, y] profile and its depth as a share of its width. */
export function torso(profile: readonly Vec2[], depth: number): Torso {
  const scale: Vec3 = [1, 1, depth];
  function radiusAt(y: number): number {
    const above = Math.max(
      1,
      profile.findIndex(([, height]) => height >= y),
    );
    const [[low, from], [high, to]] = [profile[above - 1]!, profile[above]!];
    return low + ((high - low) * (y - from)) / (to - from);
  }
  return {
    trunk: (paint) => lathe(paint, [0, 0, 0], [[0, profile[0]![1]], ...profile], { scale }),
    cloth(paint, [from, to], arc = 360, layer = 1, around = 0) {
      const heights = [from, ...profile.map(([, y]) => y).filter((y) => y > from && y < to), to];
      const outside = heights.map((y): Vec2 => [radiusAt(y) + layer * 0.012, y]);
      const section: Vec2[] = [[radiusAt(from) - 0.06, from], ...outside, [radiusAt(to) - 0.06, to]];
      return group({ scale }, lathe(paint, [0, 0, 0], section, { arc, turn: [0, around, 0] }));
    },
    pinned([x, y], ...items) {
      const radius = radiusAt(y) + 0.02;
      const z = Math.sqrt(radius ** 2 - x ** 2) * depth;
      return group({ at: [x, y, z], turn: [(0.75 - y) * 45, (x / radius) * 55, 0] }, items);
    },
  };
}
