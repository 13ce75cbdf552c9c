import { projector } from '../projector/projector.ts';
import type { Frame, Production } from '../projector/stills.ts';
import { FlicksError } from '../screenplay/error.ts';
import { exportFormats, withEncoder } from './encoder-thread.ts';
import type { ExportOptions } from './options.ts';
import type { Picture } from './picture.ts';
import { namesOf, planOf, type Shown } from './plan.ts';
import { EncodingFailure, record } from './record.ts';
import { synthesiseSpeech } from './voice-thread.ts';

const steadied = <Camera extends { move?: string }>(camera: Camera): Camera =>
  camera.move === 'sway' ? { ...camera, move: 'still' } : camera;

/** The camera's idle sway would change every pixel of every frame, which a GIF pays for in full. */
function withoutSway({ screenplay, kit }: Production): Production {
  const shots = screenplay.shots.map((shot) => ({
    ...shot,
    camera: steadied(shot.camera),
    cuts: shot.cuts?.map(steadied),
  }));
  return { screenplay: { ...screenplay, shots }, kit };
}

/** One loop of a clip as a file. An encoder that claims support and then fails gives way to the next. */
export async function exportVideo(
  production: Production,
  shown: Shown,
  options: Partial<ExportOptions> = {},
): Promise<Blob> {
  options.signal?.throwIfAborted();
  const { screenplay } = production;
  const available = await exportFormats();
  const plan = planOf(screenplay, shown, options, available);
  const filmed = plan.format === 'gif' ? withoutSway(production) : production;
  const speech = plan.sound ? await synthesiseSpeech(screenplay) : [];
  return withEncoder(plan, (encoder) =>
    projector.withReel(filmed, async (booth, reel) => {
      void booth.hurry(reel);
      const draw = async (frame: Frame): Promise<Picture> => booth.take(reel, frame);
      let reason = 'no encoder takes that size';
      for (const codec of await encoder.codecsFor(plan)) {
        try {
          return await record({ ...options, plan, codec, screenplay, speech, encoder, draw });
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
    }),
  );
}
