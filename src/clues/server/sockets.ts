import { FlicksError } from '../../screenplay/error.ts';
import { MAX_MESSAGE_BYTES } from '../rules/limits.ts';
import { PING, PONG } from '../rules/wire.ts';
import { end, tooLarge } from './replies.ts';

const MAX_SOCKETS_A_SEAT = 4;
const MESSAGES_A_WINDOW = 40;
const WINDOW_MS = 10_000;
/** Longer than a minute, because a browser lets a background tab's timers run only that often. */
const SILENCE_MS = 70_000;

/** Kept with a socket while its room hibernates. */
interface Attachment {
  player: number;
  openedAt: number;
}

export interface Connection extends Attachment {
  socket: WebSocket;
}

/** A room's hibernating sockets: whose they are, whether they are alive, and how much they may send. */
export class Sockets {
  private readonly connections = new WeakMap<WebSocket, Connection>();
  private readonly windows = new Map<number, { endsAt: number; messages: number }>();

  constructor(private readonly ctx: DurableObjectState) {
    ctx.setWebSocketAutoResponse(new WebSocketRequestResponsePair(PING, PONG));
  }

  connectionOf(socket: WebSocket): Connection {
    if (!this.connections.has(socket))
      this.connections.set(socket, { ...(socket.deserializeAttachment() as Attachment), socket });
    return this.connections.get(socket)!;
  }

  open(): Connection[] {
    return this.ctx
      .getWebSockets()
      .filter(({ readyState }) => readyState === WebSocket.OPEN)
      .map((socket) => this.connectionOf(socket));
  }

  accept(socket: WebSocket, player: number): void {
    const newestFirst = this.open()
      .filter((connection) => connection.player === player)
      .sort((one, other) => other.openedAt - one.openedAt);
    for (const oldest of newestFirst.slice(MAX_SOCKETS_A_SEAT - 1)) {
      end(oldest.socket, { code: 'replaced', message: 'This seat is now open in other tabs.' });
    }
    this.ctx.acceptWebSocket(socket);
    socket.serializeAttachment({ player, openedAt: Date.now() } satisfies Attachment);
  }

  private heardAt({ socket, openedAt }: Connection): number {
    return this.ctx.getWebSocketAutoResponseTimestamp(socket)?.getTime() ?? openedAt;
  }

  /** When a socket that goes on saying nothing is taken for dead: a lost network sends no close. */
  silentAt(connection: Connection): number {
    return this.heardAt(connection) + SILENCE_MS;
  }

  /** Closes dead sockets, and returns the latest time at which one of them was heard. */
  closeSilent(now: number): number | undefined {
    const silent = this.open().filter((connection) => now >= this.silentAt(connection));
    if (silent.length === 0) return undefined;
    const lastHeard = Math.max(...silent.map((connection) => this.heardAt(connection)));
    for (const { socket } of silent) socket.close(1001);
    return lastHeard;
  }

  /** Counts a message against its seat's rate. */
  count(player: number, now: number): void {
    let window = this.windows.get(player);
    if (!window || now >= window.endsAt)
      this.windows.set(player, (window = { endsAt: now + WINDOW_MS, messages: 0 }));
    if (++window.messages > MESSAGES_A_WINDOW) {
      throw new FlicksError('too-fast', 'You are sending too much. Wait ten seconds.');
    }
  }
}

export function textOf(data: string | ArrayBuffer): string {
  if (typeof data !== 'string') throw new FlicksError('malformed', 'Send messages as JSON text.');
  if (data.length > MAX_MESSAGE_BYTES || new TextEncoder().encode(data).length > MAX_MESSAGE_BYTES)
    throw tooLarge();
  return data;
}
