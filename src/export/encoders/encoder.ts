import type { Screenplay } from '../../screenplay/screenplay.ts';
import { soundtrackOf } from '../../sound/soundtrack.ts';
import type { Utterance } from '../../sound/speech.ts';
import type { ExportFormat } from '../options.ts';
import { discard, type Picture } from '../picture.ts';
import type { Plan } from '../plan.ts';
import { codecsFor, encodableFormats, type Codec } from './codecs.ts';
import { GifWriter } from './gif/gif-writer.ts';
import { pixelReader } from './pixels.ts';
import { VideoWriter } from './video-writer.ts';

interface Writer {
  add(frame: Picture, index: number): void | Promise<void>;
  finish(): Blob | Promise<Blob>;
  cancel?(): void;
}

const EMPTY_WASM = new TextEncoder().encode('\0asm\x01\0\0\0');

/** Turns frames into a file, in a worker or on the page: `begin`, `add` for each frame in order, then `finish`. */
export class Encoder {
  private writer?: Writer;

  hasWebCodecs(): boolean {
    return 'VideoEncoder' in globalThis;
  }

  /** A page's security policy can forbid it. */
  runsWebAssembly(): Promise<boolean> {
    return WebAssembly.compile(EMPTY_WASM).then(
      () => true,
      () => false,
    );
  }

  formats(): Promise<ExportFormat[]> {
    return encodableFormats();
  }

  codecsFor(plan: Plan): Promise<Codec[]> {
    return codecsFor(plan.format, plan);
  }

  async begin(plan: Plan, codec: Codec, screenplay: Screenplay, speech: Utterance[]): Promise<void> {
    this.cancel();
    if (codec.name === 'gif') {
      const [gif, read] = [new GifWriter(plan), pixelReader(plan, plan.seeThrough)];
      this.writer = {
        add: (frame, index) => gif.add(read(frame as ImageBitmap), index),
        finish: () => gif.finish(),
      };
    } else {
      const video = (this.writer = new VideoWriter(plan, codec));
      await video.start(plan.sound ? soundtrackOf(screenplay, speech) : undefined);
    }
  }

  async add(frame: Picture, index: number): Promise<void> {
    try {
      await this.writer!.add(frame, index);
    } finally {
      discard(frame);
    }
  }

  async finish(): Promise<Blob> {
    const file = await this.writer!.finish();
    this.writer = undefined;
    return file;
  }

  cancel(): void {
    this.writer?.cancel?.();
    this.writer = undefined;
  }
}
