// The measurements, run in the page. The two halves of an export are timed through the same built code as the whole.

const clip = document.querySelector('pf-clip');
const FPS = 30;
/** Encoding alone runs to and fro over this many frames, since a whole clip of them would not fit in memory. */
const HELD_FRAMES = 30;

async function timed(work) {
  const startMs = performance.now();
  const result = await work();
  return { ms: performance.now() - startMs, ...result };
}

async function withStage(work) {
  const production = await clip.prepare(clip.prompt);
  const projector = globalThis[Symbol.for('prompt-flicks/projector/2')];
  return projector.withReel(production, (booth, reel) =>
    work((size, index) => booth.bitmap(reel, { ...size, time: index / FPS, tier: 'high', plain: false })),
  );
}

/** A bitmap is handed over before the GPU has drawn it. Reading one pixel waits for that. */
function awaitPixels(bitmap) {
  const context = new OffscreenCanvas(1, 1).getContext('2d');
  context.drawImage(bitmap, 0, 0);
  context.getImageData(0, 0, 1, 1);
}

export const wholeExport = (options) =>
  timed(async () => ({ bytes: (await clip.exportVideo(options)).size }));

export const drawingAlone = (size) =>
  withStage(async (draw) => {
    awaitPixels(await draw(size, 0));
    return timed(async () => {
      for (let index = 0; index < clip.screenplay.frames; index++) {
        const bitmap = await draw(size, index);
        awaitPixels(bitmap);
        bitmap.close();
      }
    });
  });

export const encodingAlone = ({ format, encoderUrl, ...size }) =>
  withStage(async (draw) => {
    const encoder = (await import(encoderUrl)).create();
    const { frames } = clip.screenplay;
    const plan = { format, ...size, frames, fps: FPS, sound: false };
    const inMemory = async (bitmap) => {
      const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext('2d', {
        willReadFrequently: true,
      });
      context.drawImage(bitmap, 0, 0);
      return context.canvas.transferToImageBitmap();
    };
    const drawEach = (size, length) =>
      Promise.all(Array.from({ length }, (_, index) => draw(size, index).then(inMemory)));
    const held = await drawEach(size, HELD_FRAMES);
    const samples = await drawEach({ width: 192, height: 108 }, 12);
    const toAndFro = [...held, ...held.slice(1, -1).reverse()];
    return timed(async () => {
      await encoder.begin(plan, (await encoder.codecsFor(plan))[0], clip.screenplay, samples);
      for (let index = 0; index < frames; index++) {
        await encoder.add(await createImageBitmap(toAndFro[index % toAndFro.length]), index);
      }
      await encoder.finish();
    });
  });

/** The usual way to save a canvas: record one loop of live playback, at the same size and quality. */
export async function mediaRecorder({ width, height }) {
  Object.assign(clip, { quality: 'high', style: `width: ${width}px; height: ${height}px`, currentTime: 0 });
  const canvas = clip.shadowRoot.querySelector('canvas');
  while (canvas.width !== width) await new Promise(requestAnimationFrame);
  const recorder = new MediaRecorder(canvas.captureStream(FPS), { mimeType: 'video/webm' });
  const recorded = new Promise((resolve) => (recorder.ondataavailable = resolve));
  const { ms, data } = await timed(async () => {
    recorder.start();
    await clip.play();
    await new Promise((resolve) => setTimeout(resolve, clip.duration * 1000));
    clip.pause();
    recorder.stop();
    return { data: (await recorded).data };
  });
  return { ms, file: [...new Uint8Array(await data.arrayBuffer())] };
}
