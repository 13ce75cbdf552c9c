import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { documentOf } from '../../support/server.js';
import { expectWorking, useHost } from './host.js';

const rig = useHost();

test("survives a consumer's Vite production build, served from a sub-path", async () => {
  const root = mkdtempSync(join(tmpdir(), 'prompt-flicks-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const name of ['dist', 'package.json'])
    cpSync(name, join(root, 'node_modules/prompt-flicks', name), { recursive: true });
  writeFileSync(
    join(root, 'index.html'),
    documentOf(`<script type="module">import 'prompt-flicks';</script><prompt-flicks></prompt-flicks>`),
  );
  await build({
    root,
    base: '/app/',
    configFile: false,
    logLevel: 'error',
    build: { reportCompressedSize: false },
  });
  for (const file of [
    'index.html',
    ...readdirSync(join(root, 'dist/assets')).map((name) => `assets/${name}`),
  ]) {
    rig.server.file(`/app/${file}`, readFileSync(join(root, 'dist', file)));
  }

  const page = await rig.visit(`${rig.server.origin}/app/index.html`);
  await expectWorking(page);
  const type = await page.$eval('prompt-flicks', async (game) => {
    await game.generate('an axolotl with a trumpet', { instant: true });
    return (await game.exportVideo({ format: 'webm', width: 64, fps: 1, sound: true })).type;
  });
  expect(type).toBe('video/webm');
  expect(rig.server.requests.filter((path) => path.startsWith('/dist'))).toEqual([]);
});
