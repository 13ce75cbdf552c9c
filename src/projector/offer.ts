import { answerCalls } from './messages.ts';

export const IN_WORKER = 'WorkerGlobalScope' in globalThis;

/**
 * Makes a file a thread: `export const create = offer(() => new Service())`. In a worker this starts the service
 * at once, and if that throws, `startThread` calls `create` on the page instead.
 */
export function offer<Service extends object>(create: () => Service): () => Service {
  if (IN_WORKER) {
    answerCalls(create());
    postMessage('ready');
  }
  return create;
}
