import type { CDPSession } from 'playwright-core';
import { PNG } from 'pngjs';

/** Small, so that watching costs the browser little. */
const THUMBNAIL_PIXELS = 48;
/** Shares of the viewport that no contender's HUD or progress bar reaches. */
const PATCH = { left: 0.25, right: 0.75, top: 0.35, bottom: 0.5 };
/** Out of 255. Until there is a picture, the patch is one flat colour. */
const LEAST_CONTRAST = 16;

function showsPicture({ width, height, data }: PNG): boolean {
  const greens: number[] = [];
  for (let y = Math.ceil(height * PATCH.top); y < height * PATCH.bottom; y++) {
    for (let x = Math.ceil(width * PATCH.left); x < width * PATCH.right; x++)
      greens.push(data[(y * width + x) * 4 + 1]!);
  }
  return Math.max(...greens) - Math.min(...greens) >= LEAST_CONTRAST;
}

/**
 * Watches what the compositor shows, since a page's own events can be a whole frame early or late.
 * `shownAt` resolves with the time of the first picture, in milliseconds since the epoch.
 */
export async function watchForPicture(session: CDPSession): Promise<{ shownAt: Promise<number> }> {
  const shownAt = new Promise<number>((resolve) => {
    session.on('Page.screencastFrame', ({ data, metadata, sessionId }) => {
      const isShown = showsPicture(PNG.sync.read(Buffer.from(data, 'base64')));
      if (isShown) resolve(metadata.timestamp! * 1000);
      const answer = isShown
        ? session.send('Page.stopScreencast')
        : session.send('Page.screencastFrameAck', { sessionId });
      // The browser may have closed meanwhile.
      answer.catch(() => {});
    });
  });
  await session.send('Page.startScreencast', {
    format: 'png',
    maxWidth: THUMBNAIL_PIXELS,
    maxHeight: THUMBNAIL_PIXELS,
  });
  return { shownAt };
}
