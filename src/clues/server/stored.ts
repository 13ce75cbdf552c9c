import { FlicksError } from '../../screenplay/error.ts';

const KEY = 'state';
const VERSION = 1;

/** An object's one stored value. What a later release wrote is refused, so that it is never overwritten. */
export function load<State extends { version: typeof VERSION }>({
  kv,
}: DurableObjectStorage): State | undefined {
  const state = kv.get<State>(KEY);
  if (state && state.version !== VERSION) {
    throw new FlicksError('newer-data', 'A newer version of the server saved this game. Update the server.');
  }
  return state;
}

/** The runtime holds back whatever is sent after this until the write is on disk. */
export function save({ kv }: DurableObjectStorage, state: { version: typeof VERSION }): void {
  kv.put(KEY, state);
}
