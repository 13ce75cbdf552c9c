import { FlicksError } from '../screenplay/error.ts';

export interface Size {
  width: number;
  height: number;
}

export interface SizeLimits {
  least: number;
  longSide: number;
  shortSide: number;
}

/** The size asked for. A side that is left out comes from `usual`, or from its shape if the other is given. */
export function sizeOf({ width, height }: Partial<Size>, usual: Size, limits: SizeLimits): Size {
  const aspect = usual.width / usual.height;
  const size = {
    width: Math.round(width ?? (height === undefined ? usual.width : height * aspect)),
    height: Math.round(height ?? (width === undefined ? usual.height : width / aspect)),
  };
  const short = Math.min(size.width, size.height);
  const long = Math.max(size.width, size.height);
  if (short >= limits.least && short <= limits.shortSide && long <= limits.longSide) return size;
  throw new FlicksError(
    'bad-size',
    `A size of ${String(width ?? size.width)}×${String(height ?? size.height)} is not available. Ask for anything ` +
      `from ${limits.least}×${limits.least} to ${limits.longSide}×${limits.shortSide} pixels, either way up.`,
  );
}
