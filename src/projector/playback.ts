import { transfer } from 'comlink';
import type { ObjectInView, Production, Selection } from '../stage/frame.ts';
import type { Booth } from './booth/booth.ts';
import type { Clock } from './clock.ts';
import type { Cue, Look, PlaybackStats } from './cue.ts';
import { projector } from './projector.ts';
import type { Thread } from './thread.ts';
import { Viewport } from './viewport.ts';

export interface PlaybackOwner {
  look(): Look;
  /** There is a change in the viewport, or a new canvas. */
  onChange(): void;
  /** The stage has stopped for good. */
  onFailure(error: unknown): void;
}

/** One canvas on the page's projector. Once it has its cue and its clock, the booth plays without the page. */
export class Playback {
  canvas!: HTMLCanvasElement;
  readonly viewport: Viewport;
  private readonly screen = projector.nextId();
  private readonly booth: Thread<Booth>['service'];
  private readonly reels = new Map<Production, number>();
  private showing?: Production;
  private lastShow?: Promise<void>;
  private lastCue = '';
  private closed = false;

  /** `box` is the element that the canvas will fill. */
  static async open(box: HTMLElement, owner: PlaybackOwner): Promise<Playback> {
    return new Playback(await projector.lease(), box, owner);
  }

  private constructor(
    private readonly thread: Thread<Booth>,
    box: HTMLElement,
    private readonly owner: PlaybackOwner,
  ) {
    this.booth = thread.service;
    this.viewport = new Viewport(box, () => owner.onChange());
    this.run(box.ownerDocument).catch(owner.onFailure);
  }

  /** Says that a production is being made, so that a slow device can leave off playing for a moment. */
  makeWay(): void {
    void this.booth.makeWay();
  }

  /** Builds a production's geometry ahead of `show`. Only the latest is kept waiting. */
  async prepare(production: Production): Promise<void> {
    // A `show` that follows at once gets to the booth first, with no frame of the old clip in between.
    await this.load(production);
    const reel = this.reels.get(production);
    if (reel) await this.booth.build(this.screen, reel);
  }

  /** Draws a production's frame at `time`, seen or not, and holds it there. Resolves with its count of objects. */
  async show(production: Production, time: number): Promise<number> {
    const loaded = this.load(production);
    this.showing = production;
    this.sendCue();
    const shown = this.booth.show(this.screen, this.reels.get(production)!, time);
    this.unloadAllBut(production);
    // Only a watched screen waits for the display, so the booth's answers can overtake each other.
    const answered = Promise.all([shown, loaded, this.lastShow]);
    this.lastShow = Promise.allSettled([answered]).then(() => {});
    return (await answered)[0];
  }

  sendCue(): void {
    const { pixels, visible, calm } = this.viewport;
    const cue: Cue = { ...this.owner.look(), ...pixels, visible, calm };
    const json = JSON.stringify(cue);
    if (json !== this.lastCue) void this.booth.cue(this.screen, cue);
    this.lastCue = json;
  }

  sendClock(clock: Clock): void {
    void this.booth.setClock(this.screen, clock.timeAt(), clock.running);
  }

  /** `x` and `y` are shares of the picture. */
  async pick(x: number, y: number): Promise<Selection | null> {
    return this.booth.pick(this.screen, x, y);
  }

  async objects(): Promise<ObjectInView[]> {
    this.sendCue();
    return this.booth.objects(this.screen);
  }

  async stats(): Promise<PlaybackStats> {
    return { ...(await this.booth.stats(this.screen)), thread: this.thread.place };
  }

  dispose(): void {
    this.closed = true;
    this.viewport.dispose();
    void this.booth.closeScreen(this.screen);
    this.unloadAllBut(undefined);
    projector.release();
  }

  private async run(document: Document): Promise<void> {
    const playOnNewCanvas = (): boolean | Promise<boolean> => {
      const canvas = (this.canvas = document.createElement('canvas'));
      const surface = this.thread.place === 'worker' ? canvas.transferControlToOffscreen() : canvas;
      return this.booth.runScreen(this.screen, transfer(surface, [surface]));
    };
    for (let playing = playOnNewCanvas(); (await playing) && !this.closed; this.owner.onChange()) {
      playing = playOnNewCanvas();
    }
  }

  private async load(production: Production): Promise<void> {
    if (this.reels.has(production)) return;
    this.unloadAllBut(this.showing);
    const reel = projector.nextId();
    this.reels.set(production, reel);
    await this.booth.load(reel, production);
  }

  private unloadAllBut(kept: Production | undefined): void {
    for (const [production, reel] of this.reels) {
      if (production === kept) continue;
      this.reels.delete(production);
      void this.booth.unload(reel);
    }
  }
}
