import { FlicksError } from '../../screenplay/error.ts';

/** Any error as one that a player can be shown. */
export function explain(cause: unknown): FlicksError {
  if (cause instanceof FlicksError) return cause;
  const { name, message } = cause as Error;
  // The stage has a copy of the class, and has one error of its own. A worker passes on no code.
  if (name === 'FlicksError') return new FlicksError('no-webgl', message);
  // A failed import is a bare TypeError, which each browser and bundler words in its own way.
  return /module|fetch|load/i.test(message)
    ? new FlicksError('load-failed', 'The clip could not be loaded. Check the connection and try again.', {
        cause,
      })
    : new FlicksError('draw-failed', `The clip could not be drawn: ${message}`, { cause });
}
