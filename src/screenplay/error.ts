/** An error meant for the player or the page's author: `code` is stable, and the message says how to fix it. */
export class FlicksError extends Error {
  override name = 'FlicksError';

  constructor(
    readonly code: string,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}
