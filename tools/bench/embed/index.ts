// Usage: npm run bench -- [--runs 3] [--only peers|manners] [--prompt "a scene of your own"] [--mobile]
import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { DESKTOP, Harness, PHONE } from './harness.ts';
import { measureManners } from './manners.ts';
import { comparePeers, putPeers } from './peers.ts';

const SCENES = {
  'one figure': 'a panda in the mountains',
  crowd: '50 people, 50 robots, 50 sheep and 50 penguins dancing in a storm in a meadow',
};

const { values } = parseArgs({
  options: {
    runs: { type: 'string', default: '3' },
    only: { type: 'string' },
    prompt: { type: 'string' },
    mobile: { type: 'boolean' },
  },
});
const harness = new Harness(values.mobile);
await harness.putFolder('dist');
console.log(`${availableParallelism()} cores; medians of ${values.runs} runs; bytes are gzipped.`);

if (values.only !== 'manners') {
  await putPeers(harness);
  for (const [scene, prompt] of Object.entries(values.prompt ? { custom: values.prompt } : SCENES)) {
    for (const screen of [DESKTOP, PHONE])
      await comparePeers(harness, scene, prompt, screen, Number(values.runs));
  }
}
if (values.only !== 'peers') await measureManners(harness);
