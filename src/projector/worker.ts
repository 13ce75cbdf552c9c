/** What `import source from './x.ts?thread'` gives: a module's URL or, in the standalone file, its code. */
export type ThreadSource = string | (() => ThreadModule);

export interface ThreadModule {
  create(): object;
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

/** Resolves when a file that calls `offer` has started its service in a worker. */
export function startWorker(source: ThreadSource): Promise<Worker> {
  return new Promise((resolve, reject) => {
    const worker = spawn(source);
    worker.onerror = (event) => {
      event.preventDefault();
      worker.terminate();
      reject(new Error(event.message));
    };
    worker.onmessage = () => {
      worker.onmessage = worker.onerror = null;
      resolve(worker);
    };
  });
}
