import { mkdir, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { parseArgs } from 'node:util';
import { mapWeights } from '../../src/arcade/engines/neural/architecture.ts';
import { quantise } from '../../src/arcade/engines/neural/quantise.ts';
import { WEIGHTS_PATH, designsOption, runCommand, wholeOption } from './options.ts';
import { BATCH_SIZE, train } from './training/trainer.ts';

const CHECKPOINT = '.cache/arcade-checkpoint.json';

async function save(path: string, text: string) {
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, text);
}

runCommand(async () => {
  const { values } = parseArgs({
    options: {
      seed: { type: 'string', default: '1' },
      steps: { type: 'string', default: '12000' },
      designs: { type: 'string' },
      out: { type: 'string', default: WEIGHTS_PATH },
    },
  });
  const seed = wholeOption('seed', values.seed, 0);
  const steps = wholeOption('steps', values.steps);
  const designs = (await designsOption(values.designs)).flatMap(({ rules }) => rules ?? []);
  console.log(
    `Training on ${steps * BATCH_SIZE} transitions from seed ${seed}. Checkpoints go to ${CHECKPOINT}.`,
  );

  for await (const { step, loss, weights } of train({ seed, steps, designs })) {
    const text = `${JSON.stringify(mapWeights(weights, quantise), null, 2)}\n`;
    await save(step === steps ? values.out : CHECKPOINT, text);
    const minutesLeft = ((process.uptime() / step) * (steps - step)) / 60;
    // The library's exp and log are approximate, so a loss of nothing can come out just below it.
    console.log(
      `step ${step}/${steps}  loss ${Math.max(0, loss).toFixed(4)}  ${minutesLeft.toFixed(1)} min left`,
    );
  }
  const { user, system } = process.cpuUsage();
  console.log(`Wrote ${values.out} after ${((user + system) / 60e6).toFixed(1)} minutes of CPU time.`);
});
