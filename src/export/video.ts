import type { Production } from '../projector/stills.ts';
import { projector } from '../projector/projector.ts';
import { onPage, startThread, type Remote, type Thread } from '../projector/thread.ts';
import { FlicksError } from '../screenplay/error.ts';
import type { Encoder } from './encoders/encoder.ts';
import source from './encoders/encode.ts?thread';
import type { ExportFormat, ExportOptions } from './options.ts';
import { namesOf, planOf, type Shown } from './plan.ts';
import { EncodingFailure, record } from './record.ts';

async function startEncoder(): Promise<Thread<Encoder>> {
  const thread = await startThread<Encoder>(source);
  if ((await thread.service.hasWebCodecs()) === 'VideoEncoder' in globalThis) return thread;
  // A sandboxed frame's worker is not a secure context, even where the frame is.
  thread.stop();
  return onPage(source);
}

/** Each job has a thread of its own, so that its memory goes back when it ends. */
async function withEncoder<Result>(work: (encoder: Remote<Encoder>) => Promise<Result>): Promise<Result> {
  const thread = await startEncoder().catch((cause: unknown) => {
    throw new FlicksError(
      'load-failed',
      'The encoder could not be loaded. Check the connection and try again.',
      { cause },
    );
  });
  try {
    return await work(thread.service);
  } finally {
    void thread.service.cancel();
    thread.stop();
  }
}

let formats: ExportFormat[] | undefined;

const formatsOf = async (encoder: Remote<Encoder>): Promise<ExportFormat[]> =>
  (formats ??= await encoder.formats());

export const exportFormats = async (): Promise<ExportFormat[]> =>
  structuredClone(formats ?? (await withEncoder(formatsOf)));

/** One loop of a clip as a file. An encoder that claims support and then fails gives way to the next. */
export function exportVideo(
  production: Production,
  shown: Shown,
  options: Partial<ExportOptions> = {},
): Promise<Blob> {
  options.signal?.throwIfAborted();
  return withEncoder(async (encoder) => {
    const available = await formatsOf(encoder);
    const plan = planOf(production.screenplay, shown, options, available);
    return projector.withReel(production, async (booth, reel) => {
      const { screenplay } = production;
      let reason = 'no encoder takes that size';
      for (const codec of await encoder.codecsFor(plan)) {
        try {
          return await record({
            ...options,
            plan,
            codec,
            screenplay,
            encoder,
            draw: async (frame) => booth.bitmap(reel, frame),
          });
        } catch (error) {
          if (!(error instanceof EncodingFailure)) throw error;
          reason = error.message;
        }
      }
      const others = namesOf(available.filter(({ format }) => format !== plan.format));
      throw new FlicksError(
        'export-failed',
        `This browser could not encode ${plan.format} at ${plan.width}×${plan.height} (${reason}). Try another size, or another format: ${others}.`,
      );
    });
  });
}
