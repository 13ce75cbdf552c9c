import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { isDeepStrictEqual, parseArgs } from 'node:util';
import { gzipSync } from 'node:zlib';
import type { Model } from '../../../src/arcade/engines/neural/model.ts';
import { loadModel } from '../../../src/arcade/engines/neural/model.ts';
import { taughtField } from '../../../src/arcade/engines/rules.ts';
import { range } from '../../../src/arcade/rules/grid.ts';
import { ACTIONS } from '../../../src/arcade/rules/state.ts';
import { Random } from '../../../src/screenplay/random.ts';
import { WEIGHTS_PATH, runCommand, wholeOption } from '../../arcade/options.ts';
import { measureAccuracy } from './accuracy.ts';
import { measureDisplay } from './display.ts';
import { fullScreen } from './full-screen.ts';
import { percentile } from './percentile.ts';

const WARM_UP_TICKS = 100;
const TIMED_TICKS = 2000;

const percent = (share: number) => `${(100 * share).toFixed(3)}%`;

function runFullScreens(model: Model, seed: number) {
  const random = new Random(seed, 'full screens');
  return range(WARM_UP_TICKS + TIMED_TICKS)
    .map(() => {
      const state = fullScreen(random);
      const actions = [random.pick(ACTIONS), random.pick(ACTIONS)];
      const start = performance.now();
      const { next } = model(state, actions);
      const ms = performance.now() - start;
      return { ms, right: isDeepStrictEqual(next, taughtField(state, actions)) };
    })
    .slice(WARM_UP_TICKS);
}

runCommand(async () => {
  const { values } = parseArgs({
    options: {
      ticks: { type: 'string', default: '50000' },
      seed: { type: 'string', default: '2' },
      'no-display': { type: 'boolean' },
      weights: { type: 'string', default: WEIGHTS_PATH },
    },
  });
  const ticks = wholeOption('ticks', values.ticks);
  const seed = wholeOption('seed', values.seed, 0);
  const stored = await readFile(values.weights, 'utf8');
  const model = loadModel(JSON.parse(stored) as Parameters<typeof loadModel>[0]);

  const { exact, exactOnCollisions, collisions, games, ruleSets } = measureAccuracy(model, ticks, seed);
  console.log(`${games} games under ${ruleSets} held-out rule sets`);
  console.log(
    `Exact: ${percent(exact)} of ${ticks} ticks; ${percent(exactOnCollisions)} of ${collisions} with a collision`,
  );

  const screens = runFullScreens(model, seed);
  const times = screens.map(({ ms }) => ms);
  const tickP99Ms = percentile(times, 0.99);
  const exactWhenFull = screens.filter(({ right }) => right).length / screens.length;
  console.log(
    `A full screen: median ${percentile(times, 0.5)} ms, p99 ${tickP99Ms} ms, ${percent(exactWhenFull)} exact`,
  );

  if (!values['no-display']) {
    const display = existsSync('dist/arcade.js')
      ? await measureDisplay().catch((error: Error) => `not measured. ${error.message}`)
      : 'not measured. Run `npm run build` first.';
    console.log(`Display: ${display}`);
  }
  console.log(
    JSON.stringify({ exact, exactOnCollisions, tickP99Ms, weightsGzipBytes: gzipSync(stored).length }),
  );
});
