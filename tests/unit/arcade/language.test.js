import { execFile } from 'node:child_process';
import { inspect, promisify } from 'node:util';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { completionsUrl } from '../../../src/arcade/engines/language/chat.ts';
import { designWave } from '../../../src/arcade/engines/language/designer.ts';
import { LanguageEngine } from '../../../src/arcade/engines/language/engine.ts';
import { tickMessages } from '../../../src/arcade/engines/language/prompt.ts';
import { readAnswer } from '../../../src/arcade/engines/language/reply.ts';
import { taughtField } from '../../../src/arcade/engines/rules.ts';
import { newGame } from '../../../src/arcade/rules/game.ts';
import { RULES, SETUP, startMockModel, teacherAnswer } from './support.js';

const state = newGame(SETUP);
const DESIGN = {
  name: 'Siege',
  rules: RULES,
  level: { enemies: [{ x: 1, y: 9, type: 'gunner' }], obstacles: [] },
};

let mock;
beforeEach(async () => (mock = await startMockModel()));
afterEach(() => mock.close());

const step = (server) => new LanguageEngine({ endpoint: mock.endpoint, ...server }).step(state, ['FIRE']);
const command = (name, ...args) =>
  promisify(execFile)(process.execPath, ['--import', 'tsx', `tools/arcade/${name}.ts`, ...args]);

describe('the language-model engine', () => {
  test('asks for the next state under a JSON schema, with the key in a header only', async () => {
    expect((await step({ model: 'tiny', apiKey: ' sk-secret\n' })).next).toEqual(
      taughtField(state, ['FIRE']),
    );
    const [{ url, headers, body }] = mock.requests;
    expect(body.response_format.json_schema.schema.properties).toMatchObject({
      tick: { const: 1 },
      enemies: { maxItems: state.enemies.length },
    });
    expect([url, headers.authorization, body.model]).toEqual([
      '/v1/chat/completions',
      'Bearer sk-secret',
      'tiny',
    ]);
    expect(body.response_format.json_schema.schema.properties.player.properties.x).toMatchObject({
      type: 'integer',
      maximum: 10,
    });
    expect(
      JSON.stringify(body) + inspect(new LanguageEngine({ apiKey: 'sk-secret' }), { depth: 9 }),
    ).not.toContain('secret');
  });

  test('asks for both players in co-op', async () => {
    await new LanguageEngine(mock).step(newGame({ ...SETUP, players: 2 }), ['FIRE', 'MOVE_LEFT']);
    const [{ body }] = mock.requests;
    expect(body.messages[1].content).toContain('ACTION: FIRE MOVE_LEFT');
    expect(body.response_format.json_schema.schema.required).toContain('player2');
  });

  test('samples afresh when it is asked for the same state again', async () => {
    const engine = new LanguageEngine(mock);
    for (const asked of [state, state, { ...state }]) await engine.step(asked, ['NONE']);
    expect(mock.requests.map(({ body }) => body.temperature)).toEqual([0, 0.7, 0]);
  });

  test.each([
    ['prose', () => 'Sure! Here you go.', 'invalid-answer'],
    ['an answer cut short', () => '{"tick": 1, "player": {"x": 4}', 'invalid-answer'],
    ['a web page', (_, response) => void response.end('<html>'), 'invalid-answer'],
    ['a flood', () => 'x'.repeat(2e6), 'invalid-answer'],
    ['a failure', (_, response) => void response.writeHead(500).end(), 'server-refused'],
    [
      'a redirect',
      (_, response) => void response.writeHead(307, { location: '/elsewhere' }).end(),
      'unreachable',
    ],
  ])('explains %s', async (_, reply, code) => {
    mock.reply = reply;
    await expect(step()).rejects.toMatchObject({ code });
    expect(mock.requests).toHaveLength(1);
  });

  test('gives up on a late answer, and explains a server that is not there', async () => {
    mock.reply = () => {};
    await expect(step({ timeoutMs: 20 })).rejects.toMatchObject({ code: 'late-answer' });
    await mock.close();
    await expect(step()).rejects.toThrow(`Cannot reach ${mock.endpoint}`);
  });

  test('never repeats a key that the server quotes', async () => {
    mock.reply = (_, response) =>
      void response.writeHead(401).end('{"error":{"message":"Bad key sk-secret"}}');
    await expect(step({ apiKey: 'sk-secret' })).rejects.toThrow(
      'The server answered 401. Check the key. Bad key …',
    );
  });

  test.each([
    '{"tick":1,"DESCRIPTION":"A hit."}',
    'NEXT_STATE: {"tick":1}\nDESCRIPTION: A hit.',
    '{"tick":1} DESCRIPTION:  A hit.\n',
    '```json\n{"tick":1}\n```\r\nDESCRIPTION: A hit.',
  ])('reads %j', (reply) => {
    expect(readAnswer(reply)).toEqual({ next: { tick: 1 }, description: 'A hit.' });
  });

  test.each([
    ' localhost:8080 ',
    'http://localhost:8080/',
    'HTTP://localhost:8080/v1/',
    'localhost:8080/v1/chat/completions',
  ])('understands the address %j', (endpoint) =>
    expect(completionsUrl(endpoint).href).toBe('http://localhost:8080/v1/chat/completions'),
  );

  test.each(['', 'ftp://localhost', 'http://me:secret@localhost', 'not an address'])(
    'refuses the address %j',
    (endpoint) => {
      expect(() => completionsUrl(endpoint)).toThrow(/OpenAI-compatible server/);
    },
  );
});

describe('the designer', () => {
  test('refuses a design that cannot be played', async () => {
    mock.reply = () => JSON.stringify({ ...DESIGN, rules: { ...RULES, pace: 'warp' } });
    await expect(designWave(mock, 'a siege', 1)).rejects.toMatchObject({ code: 'bad-design' });
  });

  test('tries again, and prints checked JSON', async () => {
    mock.reply = () => (mock.requests.length === 1 ? 'no' : JSON.stringify(DESIGN));
    const { stdout } = await command('design', '--endpoint', mock.endpoint, 'a siege');
    expect(JSON.parse(stdout)).toEqual([DESIGN]);
  });
});

test("transitions export as chats of the engine's own messages and the teacher's answer", async () => {
  const lines = (await command('export', '--count', '5')).stdout.trimEnd().split('\n');
  expect(lines).toHaveLength(5);
  for (const line of lines) {
    const [system, user, assistant] = JSON.parse(line).messages;
    expect(system).toEqual(tickMessages(state, [])[0]);
    expect(readAnswer(assistant.content)).toEqual({
      next: teacherAnswer({ messages: [user] }),
      description: expect.any(String),
    });
  }
});
