import { describe, expect, test } from 'vitest';
import { CLIP, expectPicture, expectWorking, hear, SCRIPT, statsOf, useHost } from './host.js';

describe.each([
  ['a browser that asks again', []],
  ['a browser that remembers a failed import', ['--disable-features=ModuleMapDoNotCacheFailedFetch']],
])('in %s', (_, flags) => {
  const rig = useHost(flags);

  test.each(['player', 'stage', 'kit', 'forest', 'player|stage'])(
    'a failure to load "%s" gives a message and a retry',
    async (name) => {
      rig.server.refuse = new RegExp(`/(${name})-`);
      const page = await rig.host(SCRIPT + CLIP);
      expect(await hear(page, 'clip-error')).toMatchObject([{ code: 'load-failed' }]);
      await page.getByRole('alert').filter({ hasText: 'could not be loaded' }).waitFor();
      if (name.includes('player')) await expect.poll(() => page.workers()).toEqual([]);
      rig.server.refuse = undefined;
      await page.getByRole('button', { name: 'Try again' }).click();
      await hear(page, 'ready');
      await expectPicture(page);
      expect(await statsOf(page)).toMatchObject({ thread: 'worker' });
      expect(await page.getByRole('alert').count()).toBe(0);
      expect(page.errors).toEqual([]);
    },
  );

  test('the game keeps its score through a dropped connection, and goes on after it', async () => {
    const page = await rig.host(`${SCRIPT}<prompt-flicks></prompt-flicks>`);
    const game = page.locator('prompt-flicks');
    const generate = (prompt) =>
      game.evaluate(
        (game, prompt) => game.generate(prompt, { instant: true }).catch(({ code }) => ({ code })),
        prompt,
      );
    const exportGif = () =>
      game.evaluate((game) =>
        game.exportVideo({ format: 'gif', width: 32, fps: 1 }).then(
          ({ type }) => type,
          ({ code }) => code,
        ),
      );
    const { score } = await generate('space dragon');
    rig.server.refuse = /\/dist\//;
    expect(await generate('a robot in the desert')).toEqual({ code: 'load-failed' });
    expect(await exportGif()).toBe('load-failed');
    expect(await game.evaluate((game) => game.getGameState())).toMatchObject({ score, clips: 1 });
    rig.server.refuse = undefined;
    expect(await generate('a robot in the desert')).toMatchObject({ clips: 2 });
    expect(await exportGif()).toBe('image/gif');
  });
});

describe('while the player is still on its way', () => {
  const rig = useHost();

  test('one worker starts for the page, and is the one that plays', async () => {
    const page = await rig.host('');
    const started = [];
    page.on('worker', (worker) => started.push(worker));
    const held = new Promise((hold) => page.route('**/player-*', hold));
    await page.goto(rig.server.page(SCRIPT + CLIP + CLIP), { waitUntil: 'commit' });
    const request = await held;
    await expect.poll(() => started.length).toBe(1);
    await request.continue();
    await hear(page, 'ready', 2);
    await expectWorking(page);
    expect(started).toHaveLength(1);
  });
});
