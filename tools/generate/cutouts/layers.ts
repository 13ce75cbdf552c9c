import {
  area,
  areaPaths,
  difference,
  EndType,
  FillRule,
  inflatePaths,
  intersect,
  JoinType,
  pointInPolygon,
  PointInPolygonResult,
  simplifyPaths,
  union,
  type Path64,
  type Paths64,
} from 'clipper2-ts';
import { GRID, ringOf, type Cutout, type Layer, type Ring } from '../../../src/library/cutouts/cutout.ts';
import type { Hex } from '../../../src/screenplay/screenplay.ts';
import { CANVAS, type Patch } from './svg.ts';

const STEP = CANVAS / GRID;
/** How far an outline may stray from the artwork, and the smallest speck that is kept. */
const TOLERANCE = STEP * 0.55;
const SPECK = STEP ** 2 * 6;
/** The rim's share of the main colour's brightness. */
const RIM_SHADE = 0.78;

const channelsOf = (paint: Hex): number[] => [...Buffer.from(paint.slice(1), 'hex')];

function encode(ring: Path64): Ring {
  const points = ring.map(({ x, y }) => [Math.round(x / STEP), Math.round(y / STEP)] as const);
  const steps = points.map(([x, y], index) => [
    x - (points[index - 1]?.[0] ?? 0),
    y - (points[index - 1]?.[1] ?? 0),
  ]);
  return ringOf(steps.filter(([x, y], index) => index === 0 || x || y).flat());
}

/** One layer for each island of the region, with the holes that lie in it. */
function layersOf(paint: Hex, level: number, region: Paths64): Layer[] {
  const rings = simplifyPaths(region, TOLERANCE, true).filter((ring) => Math.abs(area(ring)) > SPECK);
  const islands = rings.filter((ring) => area(ring) > 0).sort((a, b) => area(a) - area(b));
  const islandOf = (hole: Path64): Path64 | undefined =>
    islands.find(
      (island) =>
        area(island) > -area(hole) && pointInPolygon(hole[0]!, island) !== PointInPolygonResult.IsOutside,
    );
  const holes = rings.filter((ring) => area(ring) < 0);
  return islands.map((island) => [
    paint,
    level,
    encode(island),
    ...holes.filter((hole) => islandOf(hole) === island).map(encode),
  ]);
}

/** The paints by how much of each can be seen, most first. */
function paintsByArea(patches: readonly Patch[]): Hex[] {
  const seen = new Map<Hex, number>();
  let cover: Paths64 = [];
  for (const { paint, area: region } of patches.toReversed()) {
    seen.set(paint, (seen.get(paint) ?? 0) + areaPaths(difference(region, cover, FillRule.NonZero)));
    cover = union(cover, region, FillRule.NonZero);
  }
  return [...seen.keys()].sort((a, b) => seen.get(b)! - seen.get(a)!);
}

/** Lighter and darker shades of one colour point the same way in RGB. */
function isShadeOf(main: Hex, paint: Hex): boolean {
  const [a, b] = [channelsOf(main), channelsOf(paint)];
  const [lengthA, lengthB] = [Math.hypot(...a), Math.hypot(...b)];
  const cosine = a.reduce((sum, value, index) => sum + value * b[index]!, 0) / (lengthA * lengthB);
  return cosine > 0.985 && Math.abs(lengthA - lengthB) < 130;
}

/** Stacks an icon's patches as low relief on its silhouette. */
export function reliefOf(patches: readonly Patch[]): Pick<Cutout, 'coat' | 'layers'> {
  const levels: number[] = [];
  for (const { paint, area: region } of patches) {
    const needed = levels.map((level, under) => {
      const covers = areaPaths(intersect(region, patches[under]!.area, FillRule.NonZero)) > SPECK / 8;
      return covers ? level + Number(patches[under]!.paint !== paint) : 1;
    });
    levels.push(Math.max(1, ...needed));
  }
  const [main, ...others] = paintsByArea(patches) as [Hex, ...Hex[]];
  const rim: Hex = `#${Buffer.from(channelsOf(main).map((value) => value * RIM_SHADE)).toString('hex')}`;
  // Growing and shrinking closes the hairline gaps between patches.
  const grown = inflatePaths(
    union(
      patches.flatMap((patch) => patch.area),
      FillRule.NonZero,
    ),
    STEP * 2,
    JoinType.Round,
    EndType.Polygon,
  );
  const silhouette = inflatePaths(grown, -STEP * 2, JoinType.Round, EndType.Polygon);
  return {
    coat: [main, rim, ...others.filter((paint) => isShadeOf(main, paint))],
    layers: [
      ...layersOf(rim, 0, silhouette),
      ...patches.flatMap((patch, index) => layersOf(patch.paint, levels[index]!, patch.area)),
    ],
  };
}
