import { setMaxListeners } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { CLUE_SECONDS, CLUES } from '../../../src/clues/rules/limits.ts';
import { sum } from '../../../src/clues/rules/scores.ts';
import { startCluesServer } from '../../clues/server.ts';
import { type Latencies, Table } from './table.ts';

const MAX_ROOMS = 500;
const CLUE_MS = CLUE_SECONDS.normal * 1000;
/** Rooms start over one clue's time. The kill comes when the last has had a whole round, and all are in their second. */
const PLAY_MS = (1 + CLUES + 0.5) * CLUE_MS;

const { values } = parseArgs({ options: { rooms: { type: 'string', default: '200' } } });
const rooms = Number(values.rooms);
if (!Number.isInteger(rooms) || rooms < 1 || rooms > MAX_ROOMS)
  throw new Error(`--rooms takes 1 to ${MAX_ROOMS}.`);

function percentile(samples: number[], share: number): number {
  const sorted = samples.toSorted((one, other) => one - other);
  return Math.round(10 * sorted[Math.ceil(share * sorted.length) - 1]!) / 10;
}

const data = await mkdtemp(join(tmpdir(), 'three-clues-bench-'));
const start = () => startCluesServer({ data, rateScale: rooms });
let server = await start();
try {
  console.log(`Seating ${rooms} rooms of eight, on ${cpus().length} cores of ${cpus()[0]?.model}…`);
  const tables: Table[] = [];
  while (tables.length < rooms) tables.push(await Table.seat(server.origin));

  console.log(`Playing for ${PLAY_MS / 1000} seconds…`);
  const latencies: Latencies = { guesses: [], clues: [] };
  const stop = new AbortController();
  setMaxListeners(0, stop.signal);
  const games = tables.map(async (table, at) => {
    await sleep((at / rooms) * CLUE_MS);
    await table.play(latencies, stop.signal);
  });
  // A room that stalls ends the run with its error.
  await Promise.race([sleep(PLAY_MS), ...games]);
  await server.close();
  stop.abort();
  const measured = { ...structuredClone(latencies), all: [...latencies.guesses, ...latencies.clues] };

  console.log('Killed the server mid-round. Restarting it…');
  server = await start();
  const audits = [];
  for (const table of tables) audits.push(await table.audit(server.origin));

  console.table(
    Object.entries(measured).map(([event, samples]) => ({
      event,
      count: samples.length,
      p50Ms: percentile(samples, 0.5),
      p99Ms: percentile(samples, 0.99),
      maxMs: percentile(samples, 1),
    })),
  );
  console.log(`${sum(tables.map(({ refused }) => refused))} guesses were refused.`);
  console.log(
    `${sum(audits.map(({ checked }) => checked))} acknowledged guesses were looked for after the kill.`,
  );
  const lostGuesses = sum(audits.map(({ lost }) => lost));
  console.log(JSON.stringify({ rooms, p99Ms: percentile(measured.all, 0.99), lostGuesses }));
} finally {
  await server.close();
  await rm(data, { recursive: true, force: true });
}
