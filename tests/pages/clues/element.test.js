import { expect, it } from 'vitest';
import { Bot, newCredential } from '../../../tools/bench/clues/bot.ts';
import { useBrowser } from '../../support/pages.js';
import { gameMarkup, Player } from './player.js';
import { clearOfMidnight, useWorker } from './rig.js';

const rig = useBrowser();
const worker = useWorker();
const open = (options, server = worker.origin) =>
  Player.open(rig, rig.server.page(gameMarkup(server)), options);

it('explains a missing, mistyped, wrong or unreachable server', async () => {
  const player = await open({}, '');
  const use = (server) =>
    player.page.locator('pf-three-clues').evaluate((game, value) => (game.server = value), server);
  await player.sees('This page names no game server');
  await player.expectAccessible();
  await use('example.test');
  await player.sees('must start with https://');
  await use(rig.server.origin);
  await player.press('Daily Premiere');
  await player.sees('did not answer as a Three Clues server');

  await use(worker.origin);
  await worker.kill();
  await player.press('Daily Premiere');
  await player.sees('cannot be reached');
  await worker.start();
  await player.press('Try again');
  await player.sees('Your guess, for 300 points');
});

it('is played by keyboard alone, unheard by the page’s shortcuts', async () => {
  const { code } = await Bot.seat(worker.origin, 'Host');
  const init = () =>
    document.addEventListener('keydown', ({ key }) => key.length === 1 && (window.heard = key));
  const player = await open({ init });
  const { keyboard } = player.page;
  await player.sees('Name the film');
  for (const key of ['Tab', 'Enter', 'Tab', 'Enter', 'Enter']) await keyboard.press(key);
  await player.sees('A room code has six characters');
  await player.sees('Type a screen name first');
  await player.expectAccessible();

  await keyboard.type(` ${code.slice(0, 3)}-${code.slice(3)}`.toLowerCase());
  await keyboard.press('Tab');
  await keyboard.type('Ben');
  await keyboard.press('Enter');
  await player.sees('Waiting for Host');
  expect(await player.texts('h2:focus')).toEqual(['Lobby · room code']);
  expect(await player.page.evaluate(() => window.heard)).toBeUndefined();
});

it('offers the way back to hosting from a seat whose room has gone', async () => {
  const player = await open();
  const seat = [`pf-three-clues/1/seat/${worker.origin}/`, `ZZZZZZ ${newCredential()}`];
  await player.page.evaluate(([key, value]) => sessionStorage.setItem(key, value), seat);
  await player.page.reload();
  await player.sees('This room has closed');
  await player.press('Host a new room');
  await player.type('Your screen name', 'Asha');
  await player.sees('Lobby');
});

it('works in a sandboxed frame under a strict policy, in a 320 px column, and draws the picture clue', async () => {
  await clearOfMidnight();
  const { origin } = rig.server;
  const policy = `default-src ${origin} blob:; connect-src ${origin} ${worker.origin} ${worker.origin.replace('http', 'ws')}`;
  const inner = rig.server.page(gameMarkup(worker.origin), { 'Content-Security-Policy': policy });
  const page = await rig.open(
    rig.server.page(`<iframe sandbox="allow-scripts" width="336" height="900" src="${inner}"></iframe>`),
    {
      reducedMotion: 'reduce',
      viewport: { width: 400, height: 940 },
    },
  );
  const frame = page.frameLocator('iframe');
  await frame.getByRole('button', { name: 'Daily Premiere' }).click();
  await frame.getByPlaceholder('Film title').fill('Not this one');
  await page.keyboard.press('Enter');
  await frame.locator('.screen').getByText('Directed by').waitFor();
  await frame.locator('.board pf-clip canvas[aria-label]').waitFor();
  expect(
    await frame.locator('pf-three-clues').evaluate((game) => [game.clientWidth, game.scrollWidth]),
  ).toEqual([320, 320]);
  expect(page.errors).toEqual([]);
});

it('keeps its seat when it is detached and put back, with no credential in any URL', async () => {
  const player = await open();
  const urls = [];
  for (const type of ['request', 'websocket']) player.page.on(type, (request) => urls.push(request.url()));
  const guest = await Bot.seat(worker.origin, 'Ben', (await player.host('Asha')).slice(-6));
  const game = await player.page.locator('pf-three-clues').elementHandle();
  await game.evaluate((element) => element.remove());
  await expect.poll(() => guest.view.players[0].connected).toBe(false);
  await game.evaluate((element) => document.body.append(element));
  await player.press('Start the match');
  await player.sees('Round 1 of 5');
  expect(urls.filter((url) => url.startsWith('ws'))).not.toEqual([]);
  expect(urls.join()).not.toMatch(/[\da-f]{32}/);
});

it('offers its actions through WebMCP while it is on the page', async () => {
  const init = () => {
    window.tools = new Map();
    document.modelContext = {
      async registerTool(tool, { signal }) {
        window.tools.set(tool.name, tool);
        signal.addEventListener('abort', () => window.tools.delete(tool.name));
      },
    };
  };
  const player = await open({ init });
  const call = async (name, input) =>
    JSON.parse(
      await player.page.evaluate(
        ([tool, args]) => window.tools.get(`three_clues_${tool}`).execute(args),
        [name, input],
      ),
    );
  await player.sees('Name the film');
  expect((await call('start')).error.code).toBe('no-seat');
  const { code } = await call('host', { name: 'Agent' });
  await Bot.seat(worker.origin, 'Ben', code);
  expect(
    (await call('change_settings', { difficulty: 'easy', pictures: false })).room.settings.difficulty,
  ).toBe('easy');
  expect((await call('start')).room.round.clues).toHaveLength(1);
  expect((await call('guess', { title: await player.answer() })).room.round.solved).toBe(true);
  await player.sees('You have it');
  await player.page.locator('pf-three-clues').evaluate((game) => game.remove());
  expect(await player.page.evaluate(() => window.tools.size)).toBe(0);
});
