import source from './booth/stage.ts?thread';
import { startWorker } from './worker.ts';

/** Copies of our scripts from other URLs share a stage if this matches. Change it when the booth's API does. */
export const BOOTH_VERSION = 4;

const HEAD_START = Symbol.for(`prompt-flicks/head-start/${BOOTH_VERSION}`);
/** Null once it has been taken. */
const page = globalThis as { [HEAD_START]?: Promise<Worker> | null };

/** Starts a page's first stage worker while the projector is still being fetched, which saves a round trip. */
export function giveHeadStart(): void {
  if (page[HEAD_START] === undefined) (page[HEAD_START] = startWorker(source)).catch(() => {});
}

/** The worker that was started early, if nothing has taken it yet. */
export function takeHeadStart(): Promise<Worker> | undefined {
  const worker = page[HEAD_START] ?? undefined;
  page[HEAD_START] = null;
  return worker;
}

export function dropHeadStart(): void {
  takeHeadStart()?.then(
    (worker) => worker.terminate(),
    () => {},
  );
}
