/** A display that nobody is looking at does not tick. */
const LONGEST_WAIT_MS = 250;

/** Resolves when what a worker has put on a canvas has gone to the page, which it does at the display's next tick. */
export function displayed(): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(() => {
      cancelAnimationFrame(request);
      resolve();
    }, LONGEST_WAIT_MS);
    const request = requestAnimationFrame(() => {
      clearTimeout(timer);
      setTimeout(resolve);
    });
  });
}
