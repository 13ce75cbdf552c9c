import { createServer } from 'node:http';
import { once } from 'node:events';
import { json } from 'node:stream/consumers';
import { taughtField } from '../../../src/arcade/engines/rules.ts';
import { newGame } from '../../../src/arcade/rules/game.ts';

export const RULES = {
  march: 'sweep',
  pace: 'slow',
  gunfire: 'straight',
  shots: 'fast',
  walls: 'absorb',
  death: 'quiet',
  gift: 'spread',
  drift: 'fall',
};

export const SETUP = { prompt: 'cat against robots', seed: 7, players: 1, designs: [] };

/** An empty board on a tick when no enemy steps or fires, with the player at x = 5. Ids count from 2. */
export function stateWith({ player, rules, tick = 1, ...lists } = {}) {
  const start = newGame(SETUP);
  let id = 2;
  const fill = (name, defaults) =>
    (lists[name] ?? []).map((entity) => ({ id: id++, ...defaults, ...entity }));
  return {
    ...start,
    tick,
    player: { ...start.player, ...player },
    enemies: fill('enemies', { type: 'basic', hp: 1, dir: 1 }),
    bullets: fill('bullets', { owner: 'player', dir: 0 }),
    obstacles: fill('obstacles', { hp: 4 }),
    effects: fill('effects'),
    rules: { ...RULES, ...rules },
    next_id: id,
  };
}

/** What the teacher would answer to a request from the language-model engine. */
export function teacherAnswer({ messages }) {
  const [, state, actions] = /^STATE: (.*)\nACTION: (.*)\nNEXT_STATE:$/.exec(messages.at(-1).content);
  return taughtField(JSON.parse(state), actions.split(' '));
}

/**
 * An OpenAI-compatible server on loopback. `mock.reply(body, response)` returns the model's text, or nothing if
 * it has dealt with the response itself; at first it plays the teacher. `mock.requests` lists what was sent.
 */
export async function startMockModel() {
  const server = createServer(async (request, response) => {
    response.setHeader('Access-Control-Allow-Origin', '*');
    response.setHeader('Access-Control-Allow-Headers', 'content-type, authorization');
    if (request.method === 'OPTIONS') return response.end();
    const body = await json(request);
    mock.requests.push({ url: request.url, headers: request.headers, body });
    const content = await mock.reply(body, response);
    if (typeof content === 'string') response.end(JSON.stringify({ choices: [{ message: { content } }] }));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const mock = {
    endpoint: `http://127.0.0.1:${server.address().port}`,
    requests: [],
    reply: (body) => JSON.stringify(teacherAnswer(body)),
    close() {
      server.closeAllConnections();
      return new Promise((resolve) => server.close(resolve));
    },
  };
  return mock;
}
