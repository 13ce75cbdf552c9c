import { expect, test } from 'vitest';
import { hear, SCRIPT, statsOf, useHost } from './host.js';

const rig = useHost();

async function countsOf(page) {
  const session = await page.context().newCDPSession(page);
  await session.send('HeapProfiler.collectGarbage');
  await session.send('HeapProfiler.collectGarbage');
  const { nodes, jsEventListeners } = await session.send('Memory.getDOMCounters');
  return { nodes, listeners: jsEventListeners, heap: (await session.send('Runtime.getHeapUsage')).usedSize };
}

test('200 mounts leave no element, listener or worker behind', async () => {
  const page = await rig.host(SCRIPT);
  const mount = (times) =>
    page.evaluate(async (times) => {
      for (let index = 0; index < times; index++) {
        const game = document.createElement('prompt-flicks');
        game.style.cssText = 'width: 64px; height: 64px; min-height: 0';
        document.body.append(game);
        // Some go before they have started, some while they load, and some once they have drawn.
        if (index % 10 === 0) await game.objects();
        else if (index % 10 < 4) await new Promise(requestAnimationFrame);
        else if (index % 10 === 4) game.objects();
        game.remove();
      }
    }, times);
  // Lit keeps the nodes of each template that it has rendered, so one game first gets as far as its lazy toolbar.
  await page.evaluate(() => void document.body.append(document.createElement('prompt-flicks')));
  await page.locator('pf-toolbar button').first().waitFor();
  await page.$eval('prompt-flicks', (game) => game.remove());
  await mount(20);
  await expect.poll(() => page.workers()).toEqual([]);
  const before = await countsOf(page);
  await mount(200);
  expect(page.workers().length).toBeLessThanOrEqual(1);
  await expect.poll(() => page.workers()).toEqual([]);
  // Garbage can outlast a collection or two; a leak outlasts them all.
  const growthOf = async (name) => (await countsOf(page))[name] - before[name];
  await expect.poll(() => growthOf('nodes')).toBeLessThanOrEqual(0);
  await expect.poll(() => growthOf('listeners')).toBeLessThanOrEqual(0);
  await expect.poll(() => growthOf('heap')).toBeLessThan(1_000_000);
  expect(page.errors).toEqual([]);
});

test('a run of clips leaves what the GPU holds flat', async () => {
  const page = await rig.host(`${SCRIPT}<pf-clip style="width: 64px"></pf-clip>`);
  await hear(page, 'ready');
  const showEach = (rounds) =>
    page.$eval(
      'pf-clip',
      async (clip, rounds) => {
        for (let seed = 0; seed < rounds; seed++) {
          await clip.prepare('a clip that is never shown');
          for (const prompt of ['ocean storm', 'a robot waves, then an alien dances'])
            await clip.show(prompt, { seed });
        }
        await clip.show('forest robot');
      },
      rounds,
    );
  await showEach(1);
  const { resources } = await statsOf(page);
  await showEach(8);
  expect((await statsOf(page)).resources).toEqual(resources);
});
