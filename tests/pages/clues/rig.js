import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll } from 'vitest';
import { FILMS } from '../../../src/clues/server/films/index.ts';
import { startCluesServer } from '../../../tools/clues/server.ts';

/** Gives a test file the built Worker, with an empty data folder. */
export function useWorker(options) {
  let server;
  const worker = {
    async start() {
      server = await startCluesServer({ ...options, data: worker.data, port: worker.port });
      worker.origin = server.origin;
      worker.port = Number(new URL(server.origin).port);
    },
    kill: () => server.close(),
  };
  beforeAll(async () => {
    worker.data = await mkdtemp(join(tmpdir(), 'three-clues-'));
    await worker.start();
  });
  afterAll(async () => {
    await worker.kill();
    await rm(worker.data, { recursive: true, force: true });
  });
  return worker;
}

/** What a player who knew every film would answer. */
export const titleOf = (story) => FILMS.find((film) => film.story === story).title;
