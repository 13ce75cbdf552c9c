import type { Production } from '../stage/frame.ts';
import type { Booth } from './booth/booth.ts';
import source from './booth/stage.ts?thread';
import { BOOTH_VERSION, dropHeadStart, takeHeadStart } from './head-start.ts';
import { onPage, startThread, type Thread } from './thread.ts';

/** Long enough for a page to swap one element for another without starting the stage again. */
const LINGER_MS = 2000;

function startBooth(): Promise<Thread<Booth>> {
  if ('transferControlToOffscreen' in HTMLCanvasElement.prototype)
    return startThread(source, takeHeadStart());
  dropHeadStart();
  return onPage(source);
}

/** The page's one stage. It runs for as long as anything has a lease on it. */
class Projector {
  private thread?: Promise<Thread<Booth>>;
  private leases = 0;
  private lastId = 0;
  private linger?: ReturnType<typeof setTimeout>;

  /** Names a reel or a screen to the booth. */
  nextId(): number {
    return ++this.lastId;
  }

  /** Each lease that is granted must be returned with `release`. */
  async lease(): Promise<Thread<Booth>> {
    clearTimeout(this.linger);
    this.leases++;
    try {
      return await (this.thread ??= startBooth());
    } catch (error) {
      this.leases--;
      this.thread = undefined;
      throw error;
    }
  }

  release(): void {
    if (--this.leases === 0) this.linger = setTimeout(() => void this.stop(), LINGER_MS);
  }

  /** Lends the booth, with a production loaded as a reel, until `work` is done. */
  async withReel<Result>(
    production: Production,
    work: (booth: Thread<Booth>['service'], reel: number) => Result | Promise<Result>,
  ): Promise<Result> {
    const { service } = await this.lease();
    const reel = this.nextId();
    try {
      await service.load(reel, production);
      return await work(service, reel);
    } finally {
      void service.unload(reel);
      this.release();
    }
  }

  private async stop(): Promise<void> {
    const stopping = this.thread;
    this.thread = undefined;
    const thread = await stopping;
    await thread?.service.close();
    thread?.stop();
  }
}

/** Copies of our scripts from other URLs find the same projector. */
const SHARED = Symbol.for(`prompt-flicks/projector/${BOOTH_VERSION}`);

export const projector = ((globalThis as { [SHARED]?: Projector })[SHARED] ??= new Projector());
