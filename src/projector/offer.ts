import { expose } from 'comlink';

export const IN_WORKER = 'WorkerGlobalScope' in globalThis;

/**
 * Makes a file a thread: `export const create = offer(() => new Service())`. In a worker this starts the service
 * at once, and if that throws, `startThread` calls `create` on the page instead.
 */
export function offer<Service>(create: () => Service): () => Service {
  if (IN_WORKER) {
    expose(create());
    postMessage('ready');
  }
  return create;
}
