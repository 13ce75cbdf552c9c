import { wrap } from 'comlink';
import { startWorker, type ThreadModule, type ThreadSource } from './worker.ts';

/** A service's methods as its callers must treat them: answering later, if it is in a worker. */
export type Remote<Service> = {
  [Name in keyof Service]: Service[Name] extends (...args: infer Args) => infer Result
    ? (...args: Args) => Promise<Awaited<Result>> | Awaited<Result>
    : never;
};

export interface Thread<Service> {
  service: Remote<Service>;
  place: 'worker' | 'page';
  stop(): void;
}

export async function onPage<Service>(source: ThreadSource): Promise<Thread<Service>> {
  const module =
    typeof source === 'string'
      ? ((await import(/* @vite-ignore */ /* webpackIgnore: true */ source)) as ThreadModule)
      : source();
  return { service: module.create() as Remote<Service>, place: 'page', stop() {} };
}

/** Runs a file that calls `offer` in a worker or, where the page or the browser prevents that, on the page. */
export const startThread = <Service>(
  source: ThreadSource,
  starting = startWorker(source),
): Promise<Thread<Service>> =>
  starting.then(
    (worker) => ({
      service: wrap(worker) as Remote<Service>,
      place: 'worker',
      stop: () => worker.terminate(),
    }),
    () => onPage(source),
  );
