import { EndType, FillRule, inflatePaths, intersect, JoinType, union, type Paths64 } from 'clipper2-ts';
import COLOR_NAMES from 'color-name';
import { pointsOnPath } from 'points-on-path';
import { parse, type ElementNode, type Node } from 'svg-parser';
import svgpath from 'svgpath';
import type { Hex } from '../../../src/screenplay/screenplay.ts';

/** The icons' view box is 32 across; polygons are worked on in whole thousandths of its unit, with y up. */
export const CANVAS = 32_000;
const UNITS = CANVAS / 32;
const PEN_RADIUS = 2.7 * UNITS;
const CURVE_TOLERANCE = 0.01;

export interface Patch {
  paint: Hex;
  area: Paths64;
}

type Properties = Record<string, string | number | undefined>;

const elementsIn = (nodes: (Node | string)[]): ElementNode[] =>
  nodes.filter((node) => typeof node !== 'string' && node.type === 'element');

const descendantsOf = (element: ElementNode): ElementNode[] =>
  elementsIn(element.children).flatMap((child) => [child, ...descendantsOf(child)]);

function pathOf({ tagName, properties = {} }: ElementNode): string | undefined {
  const { d, cx = 0, cy = 0, r, rx = r, ry = rx, x = 0, y = 0, width, height } = properties as Properties;
  if (tagName === 'rect') return `M${x} ${y}h${width}v${height}H${x}z`;
  if (tagName !== 'circle' && tagName !== 'ellipse') return d as string | undefined;
  return `M${cx} ${cy}m${rx} 0a${rx} ${ry} 0 0 0 ${-2 * Number(rx)} 0a${rx} ${ry} 0 0 0 ${2 * Number(rx)} 0z`;
}

function linesOf(path: string, transform = ''): Paths64 {
  // svgpath also writes out the packed arc flags that points-on-path cannot read.
  const curves = svgpath(path).transform(transform).unarc().abs().round(4).toString();
  return pointsOnPath(curves, CURVE_TOLERANCE).map((ring) =>
    ring.map(([x, y]) => ({ x: Math.round(x * UNITS), y: Math.round(CANVAS - y * UNITS) })),
  );
}

const areaOf = (path: string, { transform = '', 'fill-rule': rule }: Properties): Paths64 =>
  union(linesOf(path, String(transform)), rule === 'evenodd' ? FillRule.EvenOdd : FillRule.NonZero);

/** A path drawn with a fat, round pen. */
export const strokePatch = (paint: Hex, path: string): Patch => ({
  paint,
  area: inflatePaths(linesOf(path), PEN_RADIUS, JoinType.Round, EndType.Round),
});

function hexOf(color: string): Hex {
  if (color.startsWith('#'))
    return (color.length === 4 ? color.replace(/\w/g, '$&$&') : color).toLowerCase() as Hex;
  return `#${Buffer.from(COLOR_NAMES[color as keyof typeof COLOR_NAMES]).toString('hex')}`;
}

/** The filled shapes of an icon, in painting order. Strokes and faint washes are left out. */
export function patchesOf(body: string): Patch[] {
  const root = parse(`<svg>${body}</svg>`).children[0] as ElementNode;
  const referredTo = (reference: unknown): ElementNode | undefined =>
    descendantsOf(root).find(({ properties }) => properties?.id === /#([^)]+)/.exec(String(reference))?.[1]);

  const visit = (element: ElementNode, inherited: Properties): Patch[] => {
    const { 'clip-path': clipPath, href, ...own }: Properties = element.properties ?? {};
    const properties = { ...inherited, ...own };
    if (element.tagName === 'defs' || Number(properties.opacity ?? 1) < 0.5) return [];
    const path = pathOf(element);
    const fill = String(properties.fill ?? 'black');
    if (path) {
      const color = fill.startsWith('url')
        ? elementsIn(referredTo(fill)!.children)[0]?.properties?.['stop-color']
        : fill;
      return color && color !== 'none'
        ? [{ paint: hexOf(String(color)), area: areaOf(path, properties) }]
        : [];
    }
    const children = href ? [referredTo(href)!] : elementsIn(element.children);
    const patches = children.flatMap((child) => visit(child, properties));
    const clip = clipPath && visit(referredTo(clipPath)!, {}).flatMap(({ area }) => area);
    return clip
      ? patches.map(({ paint, area }) => ({ paint, area: intersect(area, clip, FillRule.NonZero) }))
      : patches;
  };
  return visit(root, {});
}
