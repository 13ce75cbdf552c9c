export const FORMAT_NAMES = { mp4: 'MP4', webm: 'WebM', gif: 'GIF', png: 'PNG' };
export type Format = keyof typeof FORMAT_NAMES;

export const SHAPES = ['16:9', '1:1', '9:16'] as const;
export type Shape = (typeof SHAPES)[number];

/** Pixels on the short side. */
export const SIZES = [360, 720, 1080] as const;

export function dimensionsOf(shape: Shape, size: number): { width: number; height: number } {
  const long = shape === '1:1' ? size : (size * 16) / 9;
  return shape === '9:16' ? { width: size, height: long } : { width: long, height: size };
}
