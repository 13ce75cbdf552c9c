import { synthesiseSpeech } from '../../../export/voice-thread.ts';
import type { Clock } from '../../../projector/clock.ts';
import { startThread } from '../../../projector/thread.ts';
import type { Screenplay } from '../../../screenplay/screenplay.ts';
import { claimAudioSession, releaseAudioSession } from '../../shared/audio-session.ts';
import type { create } from './composer.ts';
import source from './composer.ts?thread';

const FADE_SECONDS = 0.02;
/** The events in which one browser or another lets sound start. */
const GESTURES = ['click', 'keydown', 'touchend'];

async function compose(screenplay: Screenplay): Promise<AudioBuffer> {
  const speech = await synthesiseSpeech(screenplay);
  const thread = await startThread<ReturnType<typeof create>>(source);
  try {
    const { sampleRate, channels } = await thread.service.compose(screenplay, speech);
    const buffer = new AudioBuffer({
      sampleRate,
      length: channels[0]!.length,
      numberOfChannels: channels.length,
    });
    channels.forEach((samples, channel) => buffer.getChannelData(channel).set(samples));
    return buffer;
  } finally {
    thread.stop();
  }
}

/** Plays a clip's soundtrack in step with its clock. It exists only while the sound is on. */
export class Speaker {
  private readonly context = new AudioContext();
  private readonly listeners = new AbortController();
  private screenplay?: Screenplay;
  private buffer?: AudioBuffer;
  private voice?: AudioBufferSourceNode;
  private audible = false;

  constructor(
    page: Document,
    private readonly clock: Clock,
    private readonly onFailure: (error: unknown) => void,
  ) {
    // A browser may hold the context back until the player has clicked, by which time the clip has moved on.
    this.context.onstatechange = () => this.resync();
    const options = { capture: true, passive: true, signal: this.listeners.signal };
    for (const type of GESTURES) page.addEventListener(type, () => this.followWish(), options);
    claimAudioSession(this.context);
  }

  update(screenplay: Screenplay, audible: boolean): void {
    if (screenplay === this.screenplay && audible === this.audible) return;
    this.audible = audible;
    if (screenplay !== this.screenplay) this.load(screenplay);
    this.followWish();
    this.resync();
  }

  /** Call when the clock has been set. */
  resync(): void {
    const { context, buffer } = this;
    this.voice?.stop();
    this.voice = undefined;
    if (!buffer || !this.audible || context.state !== 'running') return;
    const fade = new GainNode(context, { gain: 0 });
    fade.gain.setTargetAtTime(1, context.currentTime, FADE_SECONDS);
    this.voice = new AudioBufferSourceNode(context, { buffer, loop: true });
    this.voice.connect(fade).connect(context.destination);
    this.voice.start(0, this.clock.timeAt(performance.now() + (context.outputLatency || 0) * 1000));
  }

  dispose(): void {
    this.audible = false;
    this.screenplay = undefined;
    this.listeners.abort();
    releaseAudioSession(this.context);
    void this.context.close();
  }

  private followWish(): void {
    void (this.audible ? this.context.resume() : this.context.suspend()).catch(() => {});
  }

  private load(screenplay: Screenplay): void {
    this.screenplay = screenplay;
    this.buffer = undefined;
    compose(screenplay).then((buffer) => {
      if (screenplay !== this.screenplay) return;
      this.buffer = buffer;
      this.resync();
    }, this.onFailure);
  }
}
