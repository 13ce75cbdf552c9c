import { launchBrowser } from '../../browser.js';
import { listen, site } from '../../serve.js';
import { percentile } from './percentile.ts';

const PRESSES = 30;

/** Runs in the page: steers to and fro, firing, and times each frame and each move. */
async function play(presses: number) {
  const arcade = document.querySelector('pf-arcade')!;
  const board = arcade.shadowRoot!.querySelector('.board')!;
  const frames: number[] = [];
  const moves: number[] = [];
  arcade.play();
  while (arcade.state.tick < 3) await new Promise(requestAnimationFrame);

  for (let press = 0; press < presses && !arcade.paused; press++) {
    const { tick, player } = arcade.state;
    for (const code of [press % 2 ? 'KeyA' : 'KeyD', 'KeyW']) {
      for (const type of ['keydown', 'keyup'])
        board.dispatchEvent(new KeyboardEvent(type, { code, bubbles: true }));
    }
    const pressedAt = performance.now();
    let movedAt: number | undefined;
    // The extra frames spread the presses over every moment of a tick.
    for (let extra = press % 6; !arcade.paused && (arcade.state.tick < tick + 3 || extra-- > 0);) {
      frames.push(await new Promise(requestAnimationFrame));
      if (arcade.state.player.x !== player.x) movedAt ??= performance.now();
    }
    if (movedAt) moves.push(movedAt - pressedAt);
  }
  return { frames, moves };
}

/** Plays the built demo with the neural engine, at 1280×720. */
export async function measureDisplay(): Promise<string> {
  const browser = await launchBrowser();
  const server = await listen(site());
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
    await page.goto(`${server.origin}/arcade.html`);
    await page.getByText('Prompt Flicks Arcade').waitFor({ timeout: 120_000 });
    const { frames, moves } = await page.evaluate(play, PRESSES);
    const gaps = frames.slice(1).map((time, index) => time - frames[index]!);
    const rate = (1000 * gaps.length) / (frames.at(-1)! - frames[0]!);
    return (
      `${rate.toFixed(1)} frames a second, p99 gap ${percentile(gaps, 0.99)} ms; ` +
      `key to move: median ${percentile(moves, 0.5)} ms, longest ${percentile(moves, 1)} ms`
    );
  } finally {
    await Promise.all([browser.close(), server.close()]);
  }
}
