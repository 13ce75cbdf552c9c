import {
  AudioSample,
  AudioSampleSource,
  BufferTarget,
  Mp4OutputFormat,
  Output,
  Quality,
  VideoSample,
  VideoSampleSource,
  WebMOutputFormat,
} from 'mediabunny';
import type { Soundtrack } from '../../sound/soundtrack.ts';
import { bitrateOf } from '../bytes.ts';
import { isDraft, type Picture } from '../picture.ts';
import type { Plan } from '../plan.ts';
import { AUDIO_CODECS, AUDIO_QUALITY, type VideoCodec } from './codecs.ts';
import { developDraft } from './draft.ts';
import { pixelReader } from './pixels.ts';
import { LIMITED_BT709, toI420 } from './yuv.ts';

function sampleOf({ sampleRate, channels }: Soundtrack): AudioSample {
  const { length } = channels[0]!;
  const data = new Float32Array(length * channels.length);
  channels.forEach((channel, index) => data.set(channel, index * length));
  return new AudioSample({
    data,
    format: 'f32-planar',
    numberOfChannels: channels.length,
    sampleRate,
    timestamp: 0,
  });
}

/** Writes an MP4 or a WebM. */
export class VideoWriter {
  private readonly container: 'mp4' | 'webm';
  private readonly output: Output<Mp4OutputFormat | WebMOutputFormat, BufferTarget>;
  private readonly video: VideoSampleSource;
  private readonly read?: (frame: ImageBitmap) => ImageData;
  private packets = 0;

  constructor(
    private readonly plan: Plan,
    { name: codec, hardwareAcceleration }: VideoCodec,
  ) {
    this.container = plan.format === 'mp4' ? 'mp4' : 'webm';
    this.output = new Output({
      // With its index at the front, an MP4 plays while it downloads.
      format:
        plan.format === 'mp4' ? new Mp4OutputFormat({ fastStart: 'in-memory' }) : new WebMOutputFormat(),
      target: new BufferTarget(),
    });
    if (plan.format === 'mp4') this.read = pixelReader(plan, false);
    this.video = new VideoSampleSource({
      codec,
      hardwareAcceleration,
      quality: new Quality({ bitrate: bitrateOf(plan, plan.fps) }),
      alpha: plan.seeThrough ? 'keep' : 'discard',
      onEncodedPacket: () => this.packets++,
    });
    this.output.addVideoTrack(this.video, { frameRate: plan.fps });
  }

  async start(soundtrack?: Soundtrack): Promise<void> {
    if (!soundtrack) return this.output.start();
    const audio = new AudioSampleSource({ codec: AUDIO_CODECS[this.container], quality: AUDIO_QUALITY });
    this.output.addAudioTrack(audio);
    await this.output.start();
    const sample = sampleOf(soundtrack);
    await audio.add(sample).finally(() => sample.close());
    audio.close();
  }

  /** Resolves when the encoder has room for another. */
  add(frame: Picture, index: number): Promise<void> {
    const { width: codedWidth, height: codedHeight, fps } = this.plan;
    const timing = { timestamp: index / fps, duration: 1 / fps };
    const layout = { format: 'I420', codedWidth, codedHeight, colorSpace: LIMITED_BT709 } as const;
    const planes = isDraft(frame) ? developDraft(frame, this.plan) : this.read && toI420(this.read(frame));
    const sample = planes
      ? new VideoSample(planes, { ...layout, ...timing })
      : new VideoSample(frame as ImageBitmap, timing);
    return this.video.add(sample).finally(() => sample.close());
  }

  async finish(): Promise<Blob> {
    await this.output.finalize();
    const dropped = this.plan.frames - this.packets;
    if (dropped > 0) throw new Error(`the encoder dropped ${dropped} frames`);
    return new Blob([this.output.target.buffer!], { type: `video/${this.container}` });
  }

  cancel(): void {
    if (this.output.state === 'started') this.output.cancel().catch(() => {});
  }
}
