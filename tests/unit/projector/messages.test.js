import { expect, onTestFinished, test, vi } from 'vitest';
import { answerCalls, callerOf, transfer } from '../../../src/projector/messages.ts';

/** A caller of `service`, through a channel that copies as a worker's does. */
function remote(service) {
  const { port1: page, port2: worker } = new MessageChannel();
  vi.stubGlobal('postMessage', (message, options) => worker.postMessage(message, options?.transfer));
  vi.stubGlobal('addEventListener', worker.addEventListener.bind(worker));
  onTestFinished(() => {
    page.close();
    vi.unstubAllGlobals();
  });
  answerCalls(service);
  return callerOf(page);
}

test('each call gets its own answer, in whatever order they come', async () => {
  const { after } = await remote({ after: (ms) => new Promise((resolve) => setTimeout(resolve, ms, ms)) });
  expect(await Promise.all([after(20), after(0)])).toEqual([20, 0]);
});

test('what is marked is moved, both ways', async () => {
  const [sent, kept] = [new Uint8Array([1]), new Uint8Array([2])];
  const { swap } = remote({ swap: (bytes) => transfer({ bytes, kept }, [kept.buffer]) });
  expect(await swap(transfer(sent, [sent.buffer]))).toEqual({
    bytes: new Uint8Array([1]),
    kept: new Uint8Array([2]),
  });
  expect([sent.length, kept.length]).toEqual([0, 0]);
});

test('an error keeps its name and message, and what cannot be posted is one', async () => {
  const { fail, give } = remote({
    fail: () => Promise.reject(Object.assign(new Error('No room.'), { name: 'FlicksError' })),
    give: () => () => {},
  });
  await expect(fail()).rejects.toMatchObject({ name: 'FlicksError', message: 'No room.' });
  await expect(give()).rejects.toMatchObject({ name: 'DataCloneError' });
  await expect(fail(() => {})).rejects.toMatchObject({ name: 'DataCloneError' });
});
