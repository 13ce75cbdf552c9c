import { wrap } from 'comlink';

/** What `import source from './x.ts?thread'` gives: a module's URL or, in the standalone file, its code. */
export type ThreadSource = string | (() => ThreadModule);

interface ThreadModule {
  create(): object;
}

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

function spawn(source: ThreadSource): Worker {
  // `origin` is "null" in a sandboxed frame, whatever its URL.
  if (typeof source === 'string' && source.startsWith(`${origin}/`))
    return new Worker(source, { type: 'module' });
  // A worker's own script must be of the page's origin, but it may import from anywhere.
  const script =
    typeof source === 'string'
      ? `import(${JSON.stringify(source)}).catch(reportError)`
      : `(${String(source)})()`;
  const url = URL.createObjectURL(new Blob([script], { type: 'text/javascript' }));
  try {
    return new Worker(url);
  } finally {
    URL.revokeObjectURL(url);
  }
}

function inWorker<Service>(source: ThreadSource): Promise<Thread<Service>> {
  return new Promise((resolve, reject) => {
    const worker = spawn(source);
    const stop = (): void => worker.terminate();
    worker.onerror = (event) => {
      event.preventDefault();
      stop();
      reject(new Error(event.message));
    };
    worker.onmessage = () => {
      worker.onmessage = worker.onerror = null;
      resolve({ service: wrap(worker) as Remote<Service>, place: 'worker', stop });
    };
  });
}

export async function onPage<Service>(source: ThreadSource): Promise<Thread<Service>> {
  const module =
    typeof source === 'string'
      ? ((await import(/* @vite-ignore */ /* webpackIgnore: true */ source)) as ThreadModule)
      : source();
  return { service: module.create() as Remote<Service>, place: 'page', stop() {} };
}

/** Runs a file that calls `offer` in a worker or, where the page or the browser prevents that, on the page. */
export const startThread = <Service>(source: ThreadSource): Promise<Thread<Service>> =>
  inWorker<Service>(source).catch(() => onPage(source));
