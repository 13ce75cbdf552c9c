// Pictures here are `{ width, height, data }` with RGBA bytes: an ImageData, or a PNG read by pngjs.

/** In a browser: the pixels of a Blob, a canvas, an ImageBitmap or a video. */
export async function pixelsOf(source) {
  const bitmap = await createImageBitmap(source);
  const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d');
  context.drawImage(bitmap, 0, 0);
  return context.getImageData(0, 0, bitmap.width, bitmap.height);
}

/** How many colours a picture has, at 4 bits a channel. A blank box has one or two; a clip has dozens. */
export function countColors({ data }) {
  const colors = new Set();
  for (let at = 0; at < data.length; at += 4) {
    colors.add(((data[at] >> 4) << 8) | ((data[at + 1] >> 4) << 4) | (data[at + 2] >> 4));
  }
  return colors.size;
}

/** The mean difference of two pictures' colour channels, from 0 to 255. */
export function difference(a, b) {
  if (a.width !== b.width || a.height !== b.height) {
    throw new Error(`The pictures are ${a.width}×${a.height} and ${b.width}×${b.height}.`);
  }
  let sum = 0;
  for (let at = 0; at < a.data.length; at++) if (at % 4 < 3) sum += Math.abs(a.data[at] - b.data[at]);
  return sum / (a.width * a.height * 3);
}
