import { FlicksError } from '../../screenplay/error.ts';
import type { Draft, Frame, Production } from '../../stage/frame.ts';
import { Stage, type Clip } from '../../stage/stage.ts';
import { IN_WORKER } from '../offer.ts';

/** A browser refuses new contexts while its GPU process restarts. */
const RECOVERY = { attempts: 10, pauseMs: 500 };
const POLL_MS = 8;
const PIXEL = new Uint8Array(4);
const SOFTWARE_RENDERER = /SwiftShader|llvmpipe|softpipe|Basic Render|Software/i;

const pause = (ms: number): Promise<void> => new Promise((resume) => setTimeout(resume, ms));

export type Surface = OffscreenCanvas | HTMLCanvasElement;

const createCanvas = (): Surface =>
  IN_WORKER ? new OffscreenCanvas(1, 1) : document.createElement('canvas');

/**
 * A stage and the clips that share it. A lost context may never be restored, so it is replaced instead, and always
 * by one on a canvas that nobody sees.
 */
export class SharedStage {
  canvas!: Surface;
  gl!: WebGL2RenderingContext;
  /** A whole frame would still have to wait for shaders. */
  isCold = true;
  private stage!: Stage;
  private readonly clips = new Map<Production, Clip>();
  private isSoftware?: boolean;
  private disposed = false;
  private recovery?: Promise<void>;

  constructor(
    private readonly onFailure: (error: unknown) => void,
    private readonly onReplaced: () => void,
    canvas = createCanvas(),
  ) {
    this.build(canvas);
  }

  /** Compiles shaders while the first clip is on its way. Those that a sketch can do without wait for an idle GPU. */
  async rehearse(): Promise<void> {
    const { stage, gl } = this;
    stage.rehearse('sketch');
    const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    if (!fence) return;
    gl.flush();
    while (gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.UNSIGNALED) await pause(POLL_MS);
    gl.deleteSync(fence);
    if (gl.isContextLost() || !this.isCold || this.clips.size > 0) return;
    stage.rehearse('rest');
    this.isCold = false;
  }

  get lost(): boolean {
    return this.gl.isContextLost();
  }

  clipOf(production: Production): Clip {
    let clip = this.clips.get(production);
    if (!clip) this.clips.set(production, (clip = this.stage.mount(production)));
    return clip;
  }

  /** Frees a production's geometry until it is next needed. */
  unmount(production: Production): void {
    this.clips.get(production)?.dispose();
    this.clips.delete(production);
  }

  /** Returns the scene pass's draw calls. */
  draw(production: Production, frame: Frame): number {
    this.isCold &&= !!frame.sketch;
    return this.stage.draw(this.clipOf(production), frame);
  }

  /** With a GPU a draft would save nothing, and a film style has to be developed on the canvas. */
  takesDraft({ screenplay }: Production, { draft }: Frame): boolean {
    if (!draft || screenplay.style) return false;
    const names = this.gl.getExtension('WEBGL_debug_renderer_info');
    const renderer = names?.UNMASKED_RENDERER_WEBGL ?? this.gl.RENDERER;
    return (this.isSoftware ??= SOFTWARE_RENDERER.test(String(this.gl.getParameter(renderer))));
  }

  drawDraft(production: Production, frame: Frame): Draft {
    const { gl } = this;
    const data = new Uint8Array(frame.width * frame.height * 4);
    this.draw(production, frame);
    gl.readPixels(0, 0, frame.width, frame.height, gl.RGBA, gl.UNSIGNED_BYTE, data);
    return { data, lettering: this.clipOf(production).placards.map(({ rect }) => ({ ...rect })) };
  }

  /** Waits until the GPU has drawn all that it was asked to. Browsers make `gl.finish` a mere flush. */
  finish(): void {
    this.gl.readPixels(0, 0, 1, 1, this.gl.RGBA, this.gl.UNSIGNED_BYTE, PIXEL);
  }

  /** Milliseconds that some drawing takes, GPU included. */
  time(draw: () => void): number {
    this.finish();
    const startMs = performance.now();
    draw();
    this.finish();
    return performance.now() - startMs;
  }

  resources(): ReturnType<Stage['resources']> {
    return this.stage.resources();
  }

  /** Does `work` on a live context: at once if there is one, and again if it is lost midway. */
  async use<Result>(work: () => Result): Promise<Result> {
    if (!this.lost) {
      try {
        const result = work();
        if (!this.lost) return result;
      } catch (error) {
        if (!this.lost) throw error;
      }
    }
    await this.replaced();
    return work();
  }

  /** Replaces a lost context without waiting for anything to need it. */
  revive(): void {
    this.replaced().catch(this.onFailure);
  }

  dispose(): void {
    this.disposed = true;
    for (const production of this.clips.keys()) this.unmount(production);
    if (this.lost) return;
    const loser = this.gl.getExtension('WEBGL_lose_context');
    this.stage.dispose();
    loser?.loseContext();
  }

  private build(canvas: Surface): void {
    canvas.addEventListener('webglcontextlost', () => {
      if (canvas === this.canvas && !this.disposed) this.revive();
    });
    try {
      this.stage = new Stage(canvas);
    } catch (cause) {
      const message = 'This clip needs WebGL 2. Turn on hardware acceleration, or try another browser.';
      throw new FlicksError('no-webgl', message, { cause });
    }
    this.canvas = canvas;
    this.gl = this.stage.gl;
    this.isSoftware = undefined;
    this.disposed = false;
  }

  private replaced(): Promise<void> {
    return (this.recovery ??= this.recover().finally(() => (this.recovery = undefined)));
  }

  private async recover(): Promise<void> {
    this.dispose();
    for (let attempt = 1; ; attempt++) {
      try {
        this.build(createCanvas());
        return this.onReplaced();
      } catch (error) {
        if (attempt === RECOVERY.attempts) throw error;
        await pause(RECOVERY.pauseMs);
      }
    }
  }
}
