import type { Thing } from '../../library/model.ts';
import { hexOf } from '../../library/variants/colors.ts';
import { TINTS } from '../../library/vocabulary/looks.ts';
import type { Hex } from '../../screenplay/screenplay.ts';
import { hueOf } from '../../screenplay/terms.ts';

const channelsOf = (hex: string): number[] => [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16));

/** Every colour's name, the nearest to this paint first. */
function namesFor(paint: Hex): string[] {
  const channels = channelsOf(hexOf(paint));
  const distanceTo = (tint: Hex): number =>
    Math.hypot(...channelsOf(tint).map((channel, at) => channel - channels[at]!));
  return Object.entries(TINTS)
    .sort(([, a], [, b]) => distanceTo(a) - distanceTo(b))
    .map(([name]) => name);
}

/** A script's colour by its plain name, even if it was given as `light blue` or `#ff8800`. */
export const colorNameOf = (color: string): string =>
  color.startsWith('#') ? namesFor(color as Hex)[0]! : hueOf(color);

/** What a viewer might fairly call a thing that is not tinted. A figure is the colour of its coat, not of its eyes. */
export function colorsOf({ coat = [], parts, plan }: Thing): string[] {
  const isFigure = coat.length > 0 && plan !== 'prop';
  const [main, ...others] = isFigure ? coat : [...coat, ...new Set(parts.flatMap(({ paint }) => paint))];
  return [...new Set([...namesFor(main!).slice(0, 3), ...others.map((paint) => namesFor(paint)[0]!)])];
}
