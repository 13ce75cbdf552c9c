import { transfer } from 'comlink';
import type { Frame, ObjectInView, Production, Selection } from '../../stage/frame.ts';
import type { Cue, PlaybackStats } from '../cue.ts';
import { IN_WORKER } from '../offer.ts';
import { displayed } from './displayed.ts';
import { FrameLoop } from './frame-loop.ts';
import { Screen, type Surface } from './screen.ts';
import { SharedStage } from './shared-stage.ts';

/**
 * The projector's far side, in a worker or on the page: one stage, the productions loaded on it ("reels") and the
 * canvases it plays them on ("screens"). The page numbers both. A call that names a closed screen does nothing.
 */
export class Booth {
  private readonly stage: SharedStage = new SharedStage(
    (error) => this.screens.forEach(({ mounting }) => mounting.fail(error)),
    () => this.screens.forEach(({ mounting }) => mounting.end(true)),
  );
  private readonly loop = new FrameLoop(this.stage);
  private readonly reels = new Map<number, Production>();
  private readonly screens = new Map<number, Screen>();

  load(reel: number, production: Production): void {
    this.reels.set(reel, production);
  }

  /** Builds a reel's geometry ahead of its first frame, unless it has been unloaded or shown meanwhile. */
  async build(reel: number): Promise<void> {
    await this.stage.use(() => {
      const production = this.reels.get(reel);
      const isShown = [...this.screens.values()].some((screen) => screen.production === production);
      if (production && !isShown) this.stage.clipOf(production);
    });
  }

  unload(reel: number): void {
    const production = this.reels.get(reel);
    this.reels.delete(reel);
    if (production) this.stage.unmount(production);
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
      const screen = new Screen(mounting);
      this.screens.set(id, screen);
      this.loop.screens.push(screen);
    });
  }

  closeScreen(id: number): void {
    this.change(id, (screen) => {
      this.screens.delete(id);
      this.loop.screens.splice(this.loop.screens.indexOf(screen), 1);
      screen.mounting.end(false);
    });
  }

  cue(id: number, cue: Cue): void {
    this.change(id, (screen) => {
      if (cue.width !== screen.cue.width || cue.height !== screen.cue.height) this.loop.governor.reconsider();
      screen.follow(cue);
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
    this.loop.governor.reconsider();
    const count = await this.inspect(id, (screen, production) => {
      screen.paint(this.stage, this.loop.governor);
      // The page is about to say that the frame is on screen.
      this.stage.finish();
      return this.stage.clipOf(production).countObjects(screen.frame);
    });
    if (IN_WORKER && isWatched) await displayed();
    return count ?? 0;
  }

  async pick(id: number, x: number, y: number): Promise<Selection | null> {
    return (
      (await this.inspect(id, ({ frame }, production) => this.stage.clipOf(production).pick(frame, x, y))) ??
      null
    );
  }

  async objects(id: number): Promise<ObjectInView[]> {
    const objects = await this.inspect(id, (screen, production) => {
      this.catchUp(screen);
      return this.stage.clipOf(production).objects(screen.frame);
    });
    return objects ?? [];
  }

  async stats(id: number): Promise<Omit<PlaybackStats, 'thread'>> {
    await this.inspect(id, (screen) => this.catchUp(screen));
    const { framesDrawn = 0, drawCalls = 0, scale = 1, frame } = this.screens.get(id) ?? {};
    return { framesDrawn, drawCalls, scale, tier: frame?.tier ?? 'low', resources: this.stage.resources() };
  }

  async bitmap(reel: number, frame: Frame): Promise<ImageBitmap> {
    const bitmap = await this.drawStill(reel, frame, (canvas) =>
      'transferToImageBitmap' in canvas ? canvas.transferToImageBitmap() : createImageBitmap(canvas),
    );
    return transfer(bitmap, [bitmap]);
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

  close(): void {
    this.stage.dispose();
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
    return this.stage.use(() => {
      const screen = this.screens.get(id);
      if (!screen?.production) return undefined;
      const result = read(screen, screen.production);
      this.rest(screen);
      return result;
    });
  }

  /** Makes the screen's frame the present one, without waiting for the loop. */
  private catchUp(screen: Screen): void {
    if (!screen.cue.visible) screen.compose(this.loop.governor);
    else if (screen.stale) screen.paint(this.stage, this.loop.governor);
  }

  /** A screen out of view keeps its last picture and gives up its geometry. */
  private rest({ cue, production }: Screen): void {
    if (cue.visible === false && production) this.stage.unmount(production);
  }
}
