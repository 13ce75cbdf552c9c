// Calls from a page to an object in a worker. Only methods are called, and only with data.

interface Call {
  id: number;
  method: string;
  args: unknown[];
}

/** Not every browser can post an error, and none keeps a name of our own. */
type Failure = Pick<Error, 'name' | 'message' | 'stack'>;

interface Answer {
  id: number;
  value?: unknown;
  failure?: Failure;
}

/** Copies of our scripts from other URLs share a worker, and so must know each other's mark. A symbol is not posted. */
const MOVED = Symbol.for('prompt-flicks/moved');

/** Marks the parts of an argument or a result that are to be moved, and not copied. */
export const transfer = <Value extends object>(value: Value, parts: Transferable[]): Value =>
  Object.assign(value, { [MOVED]: parts });

const partsOf = (value: unknown): Transferable[] =>
  (value as { [MOVED]?: Transferable[] } | undefined)?.[MOVED] ?? [];

/** In a worker, answers each call with what the service's method gives or throws. */
export function answerCalls(service: object): void {
  const methods = service as Record<string, (...args: unknown[]) => unknown>;
  const answer = async ({ id, method, args }: Call): Promise<void> => {
    try {
      const value = await methods[method]!(...args);
      postMessage({ id, value } satisfies Answer, { transfer: partsOf(value) });
    } catch (error) {
      const { name, message, stack } = error instanceof Error ? error : new Error(String(error));
      postMessage({ id, failure: { name, message, stack } } satisfies Answer);
    }
  };
  addEventListener('message', ({ data }: MessageEvent<Call>) => void answer(data));
}

/** An object whose every method calls that of the worker's service, and gives a promise. */
export function callerOf(worker: Worker): object {
  const waiting = new Map<number, (answer: Answer) => void>();
  let calls = 0;
  worker.addEventListener('message', ({ data }: MessageEvent<Answer>) => {
    waiting.get(data.id)?.(data);
    waiting.delete(data.id);
  });
  const call = (method: string, ...args: unknown[]): Promise<unknown> =>
    new Promise((resolve, reject) => {
      const id = calls++;
      worker.postMessage({ id, method, args } satisfies Call, args.flatMap(partsOf));
      waiting.set(id, ({ value, failure }) =>
        failure ? reject(Object.assign(new Error(), failure)) : resolve(value),
      );
    });
  // With a `then`, it would be taken for a promise.
  return new Proxy(
    {},
    { get: (_, method: string) => (method === 'then' ? undefined : call.bind(null, method)) },
  );
}
