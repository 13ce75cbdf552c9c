/** Shows an image in a canvas, which, unlike a `blob:` address in an `<img>`, no content security policy forbids. */
export async function paint(canvas: HTMLCanvasElement, image: ImageBitmapSource): Promise<void> {
  const bitmap = await createImageBitmap(image);
  canvas.width = bitmap.width;
  canvas.height = bitmap.height;
  canvas.getContext('bitmaprenderer')!.transferFromImageBitmap(bitmap);
}
