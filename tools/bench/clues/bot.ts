import { randomBytes } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import WebSocket from 'ws';
import type { Command } from '../../../src/clues/rules/protocol.ts';
import type { RoomView } from '../../../src/clues/rules/view.ts';
import {
  PING,
  PING_EVERY_MS,
  PONG,
  PROTOCOL,
  type Refusal,
  type ServerMessage,
} from '../../../src/clues/rules/wire.ts';

const PATIENCE_MS = 60_000;

export const newCredential = (): string => randomBytes(16).toString('hex');

export async function post(
  origin: string,
  path: string,
  body: object,
): Promise<{ status: number; code?: string; error?: Refusal }> {
  const response = await fetch(origin + path, { method: 'POST', body: JSON.stringify(body) });
  return { status: response.status, ...((await response.json()) as object) };
}

/** A player without a browser, for the benchmark and the server's tests. */
export class Bot extends EventEmitter<{ message: [ServerMessage] }> {
  view!: RoomView;
  socket!: WebSocket;
  private sent = 0;

  constructor(
    readonly code: string,
    readonly credential: string,
  ) {
    super();
  }

  /** Joins the room with this code, or without one hosts a room. */
  static async seat(origin: string, name: string, room?: string): Promise<Bot> {
    const credential = newCredential();
    const path = room ? `/rooms/${room}/seats` : '/rooms';
    const { code, error } = await post(origin, path, { credential, name, mode: 'individual' });
    if (!code) throw new Error(error?.message);
    const bot = new Bot(code, credential);
    await bot.connect(origin);
    return bot;
  }

  /** Resolves with the server's first message. */
  connect(origin: string): Promise<ServerMessage> {
    const socket = new WebSocket(`${origin}/rooms/${this.code}/socket`, [PROTOCOL, this.credential]);
    const heartbeat = setInterval(() => socket.send(PING, () => {}), PING_EVERY_MS).unref();
    socket.on('close', () => clearInterval(heartbeat));
    // A killed server resets its sockets; whoever waits on this one times out.
    socket.on('error', () => {});
    socket.on('message', (data: Buffer) => {
      const text = data.toString();
      if (text === PONG) return;
      const message = JSON.parse(text) as ServerMessage;
      if (message.type === 'view') this.view = message.view;
      this.emit('message', message);
    });
    this.socket = socket;
    return this.next(() => true);
  }

  /** The next message that passes the test. */
  next(test: (message: ServerMessage) => boolean): Promise<ServerMessage> {
    return new Promise((resolve, reject) => {
      const timeout = setTimeout(() => reject(new Error('The server did not answer.')), PATIENCE_MS).unref();
      const listener = (message: ServerMessage) => {
        if (!test(message)) return;
        clearTimeout(timeout);
        this.off('message', listener);
        resolve(message);
      };
      this.on('message', listener);
    });
  }

  /** Resolves with the answer to the command, whether it was accepted or refused. */
  send(command: Command, id = String(++this.sent)): Promise<ServerMessage> {
    this.socket.send(JSON.stringify({ id, command }));
    return this.next((message) => message.id === id);
  }

  guess(text: string): Promise<ServerMessage> {
    const { match, round } = this.view;
    return this.send({ type: 'guess', match, round: round!.number, clue: round!.clues.length - 1, text });
  }

  async disconnect(): Promise<void> {
    this.socket.close();
    await once(this.socket, 'close');
  }
}
