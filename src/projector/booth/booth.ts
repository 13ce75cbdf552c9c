import { transfer } from 'comlink';
import type { Draft, Frame, ObjectInView, Production, Selection } from '../../stage/frame.ts';
import type { Cue, PlaybackStats } from '../cue.ts';
import { IN_WORKER } from '../offer.ts';
import { displayed } from './displayed.ts';
import { FrameLoop } from './frame-loop.ts';
import { Screen, type Mounting } from './screen.ts';
import { SharedStage, type Surface } from './shared-stage.ts';

/**
 * Firefox and Safari read back every pixel to pass a picture from one canvas to another, so there a page's first
 * screen gets a stage of its own, on its own canvas. Only one does, since each stage compiles every shader again.
 */
const COPIES_SLOWLY = !globalThis.navigator?.userAgent.includes('Chrome/');

/**
 * The projector's far side, in a worker or on the page: one stage, the productions loaded on it ("reels") and the
 * canvases it plays them on ("screens"). The page numbers both. A call that names a closed screen does nothing.
 */
export class Booth {
  private readonly stage = this.createStage();
  private directStage?: SharedStage;
  private readonly loop = new FrameLoop();
  private readonly reels = new Map<number, Production>();
  private readonly screens = new Map<number, Screen>();

  constructor() {
    // Only once the page has heard that the worker is running, so that it can send its clip meanwhile.
    if (IN_WORKER && !COPIES_SLOWLY) queueMicrotask(() => void this.stage.rehearse());
  }

  load(reel: number, production: Production): void {
    this.reels.set(reel, production);
  }

  /** Builds a reel's geometry ahead of its first frame on a screen, unless it has been unloaded or shown meanwhile. */
  async build(id: number, reel: number): Promise<void> {
    const screen = this.screens.get(id);
    await screen?.stage.use(() => {
      const production = this.reels.get(reel);
      if (production && production !== screen.production) screen.stage.clipOf(production);
    });
  }

  /** Has a reel's frames come before those of the screens, until it is unloaded. */
  hurry(reel: number): void {
    this.loop.exports.add(reel);
  }

  /** A new clip is about to be made. */
  makeWay(): void {
    this.loop.makeWay();
  }

  unload(reel: number): void {
    const production = this.reels.get(reel);
    this.reels.delete(reel);
    this.loop.exports.delete(reel);
    if (!production) return;
    this.stage.unmount(production);
    this.directStage?.unmount(production);
  }

  /**
   * Plays a screen on a canvas. Resolves with false when the screen is closed, or true when it needs another canvas:
   * what loses the context can also cut a canvas off from the display for good. Rejects if it cannot be drawn.
   */
  runScreen(id: number, surface: Surface): Promise<boolean> {
    return new Promise((end, reject) => {
      const fail = (error: unknown): void => {
        reject(error instanceof Error ? error : new Error(String(error)));
        this.closeScreen(id);
      };
      const mounting = { surface, end, fail };
      if (this.screens.has(id)) return this.change(id, (screen) => screen.remount(mounting));
      const screen = new Screen(mounting, this.stageFor(mounting));
      this.screens.set(id, screen);
      this.loop.screens.push(screen);
    });
  }

  closeScreen(id: number): void {
    this.change(id, (screen) => {
      this.screens.delete(id);
      this.loop.screens.splice(this.loop.screens.indexOf(screen), 1);
      screen.mounting.end(false);
      if (screen.stage !== this.directStage) return;
      screen.stage.dispose();
      this.directStage = undefined;
    });
  }

  cue(id: number, cue: Cue): void {
    this.change(id, (screen) => {
      const isResized = cue.width !== screen.cue.width || cue.height !== screen.cue.height;
      screen.follow(cue);
      if (isResized) this.loop.resized();
    });
  }

  setClock(id: number, time: number, running: boolean): void {
    this.change(id, (screen) => screen.setClock(time, running));
  }

  /** Draws a reel's frame now, even on a screen that is out of view. Resolves with its count of objects. */
  async show(id: number, reel: number, time: number): Promise<number> {
    const screen = this.screens.get(id);
    const isWatched = screen?.cue.visible !== false;
    screen?.hold(this.reels.get(reel)!, time);
    this.loop.resume();
    this.loop.governor.reconsider();
    if (IN_WORKER && isWatched && screen?.wantsSketch) await this.sketch(screen, id);
    const count = await this.inspect(id, (screen, production) => {
      screen.paint(this.loop.governor.setting);
      // The page is about to say that the frame is on screen.
      screen.stage.finish();
      return screen.stage.clipOf(production).countObjects(screen.frame);
    });
    if (IN_WORKER && isWatched) await displayed();
    return count ?? 0;
  }

  async pick(id: number, x: number, y: number): Promise<Selection | null> {
    return (
      (await this.inspect(id, ({ frame, stage }, production) =>
        stage.clipOf(production).pick(frame, x, y),
      )) ?? null
    );
  }

  async objects(id: number): Promise<ObjectInView[]> {
    const objects = await this.inspect(id, (screen, production) => {
      this.catchUp(screen);
      return screen.stage.clipOf(production).objects(screen.frame);
    });
    return objects ?? [];
  }

  async stats(id: number): Promise<Omit<PlaybackStats, 'thread'>> {
    await this.inspect(id, (screen) => this.catchUp(screen));
    const {
      framesDrawn = 0,
      drawCalls = 0,
      scale = 1,
      frame,
      stage = this.stage,
    } = this.screens.get(id) ?? {};
    return { framesDrawn, drawCalls, scale, tier: frame?.tier ?? 'low', resources: stage.resources() };
  }

  async bitmap(reel: number, frame: Frame): Promise<ImageBitmap> {
    const bitmap = await this.drawStill(reel, frame, (canvas) =>
      'transferToImageBitmap' in canvas ? canvas.transferToImageBitmap() : createImageBitmap(canvas),
    );
    return transfer(bitmap, [bitmap]);
  }

  /** A frame for an encoder: a draft, if it may be one and that is faster here. */
  async take(reel: number, frame: Frame): Promise<ImageBitmap | Draft> {
    const production = this.reels.get(reel)!;
    if (!this.stage.takesDraft(production, frame)) return this.bitmap(reel, { ...frame, draft: false });
    const draft = await this.stage.use(() => this.stage.drawDraft(production, frame));
    return transfer(draft, [draft.data.buffer]);
  }

  png(reel: number, frame: Frame): Promise<Blob> {
    return this.drawStill(reel, frame, (canvas) =>
      'convertToBlob' in canvas
        ? canvas.convertToBlob()
        : new Promise<Blob>((resolve, reject) =>
            canvas.toBlob((blob) =>
              blob ? resolve(blob) : reject(new Error('The PNG could not be encoded.')),
            ),
          ),
    );
  }

  /** Milliseconds that a frame takes to draw, GPU included, once its meshes and shaders are ready. */
  time(reel: number, frame: Frame): Promise<number> {
    const production = this.reels.get(reel)!;
    const draft = this.stage.takesDraft(production, frame);
    const draw = (): unknown => this.stage.draw(production, { ...frame, draft });
    return this.stage.use(() => Math.min(this.stage.time(draw), this.stage.time(draw)));
  }

  close(): void {
    this.stage.dispose();
  }

  private createStage(canvas?: Surface): SharedStage {
    const mountings = (): Mounting[] =>
      this.loop.screens.filter((screen) => screen.stage === stage).map(({ mounting }) => mounting);
    const stage: SharedStage = new SharedStage(
      (error) => mountings().forEach((mounting) => mounting.fail(error)),
      () => mountings().forEach((mounting) => mounting.end(true)),
      canvas,
    );
    return stage;
  }

  private stageFor(mounting: Mounting): SharedStage {
    if (!COPIES_SLOWLY || this.directStage) return this.stage;
    mounting.isDirect = true;
    return (this.directStage = this.createStage(mounting.surface));
  }

  /** Puts a first picture up while the driver has yet to compile the rest. */
  private async sketch({ frame }: Screen, id: number): Promise<void> {
    frame.sketch = true;
    try {
      await this.inspect(id, (screen) => {
        screen.paint(this.loop.governor.setting);
        screen.stage.finish();
      });
      await displayed();
    } finally {
      frame.sketch = false;
    }
  }

  private async drawStill<Still>(
    reel: number,
    frame: Frame,
    take: (canvas: Surface) => Still | Promise<Still>,
  ): Promise<Still> {
    return await this.stage.use(() => {
      this.stage.draw(this.reels.get(reel)!, frame);
      const still = Promise.resolve(take(this.stage.canvas));
      // If the context was lost, this one fails and another is taken.
      still.catch(() => {});
      return still;
    });
  }

  private change(id: number, apply: (screen: Screen) => void): void {
    const screen = this.screens.get(id);
    if (!screen) return;
    apply(screen);
    this.rest(screen);
    this.loop.wake();
  }

  private inspect<Result>(
    id: number,
    read: (screen: Screen, production: Production) => Result,
  ): Promise<Result | undefined> {
    const { stage = this.stage } = this.screens.get(id) ?? {};
    return stage.use(() => {
      const screen = this.screens.get(id);
      if (!screen?.production) return undefined;
      const result = read(screen, screen.production);
      this.rest(screen);
      return result;
    });
  }

  /** Makes the screen's frame the present one, without waiting for the loop. */
  private catchUp(screen: Screen): void {
    if (!screen.cue.visible) screen.compose(this.loop.governor.setting);
    else if (screen.stale) screen.paint(this.loop.governor.setting);
  }

  /** A screen out of view keeps its last picture and gives up its geometry. */
  private rest({ cue, production, stage }: Screen): void {
    if (cue.visible === false && production) stage.unmount(production);
  }
}
