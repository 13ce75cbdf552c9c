import { pipeline } from 'node:stream/promises';
import { parseArgs } from 'node:util';
import { tickMessages } from '../../src/arcade/engines/language/prompt.ts';
import { describe } from '../../src/arcade/rules/description.ts';
import type { Transition } from './episodes.ts';
import { transitions } from './episodes.ts';
import { designsOption, runCommand, wholeOption } from './options.ts';

/** The very messages that the language-model engine sends, then the teacher's answer. */
function chatLine({ state, actions, next }: Transition) {
  const content = JSON.stringify({ ...next, DESCRIPTION: describe(state, next) });
  return `${JSON.stringify({ messages: [...tickMessages(state, actions), { role: 'assistant', content }] })}\n`;
}

runCommand(async () => {
  const { values } = parseArgs({
    options: {
      count: { type: 'string', default: '10000' },
      seed: { type: 'string', default: '1' },
      designs: { type: 'string' },
    },
  });
  const count = wholeOption('count', values.count);
  const designs = await designsOption(values.designs);
  const source = transitions(wholeOption('seed', values.seed, 0), designs.length > 0 ? designs : 'training');
  await pipeline(function* () {
    for (let line = 0; line < count; line++) yield chatLine(source.next().value);
  }, process.stdout);
});
