import ReconnectingWebSocket from 'partysocket/ws';
import { FlicksError } from '../../../screenplay/error.ts';
import type { Command } from '../../rules/protocol.ts';
import type { RoomView } from '../../rules/view.ts';
import { PING, PING_EVERY_MS, PONG, PROTOCOL, type Refusal, type ServerMessage } from '../../rules/wire.ts';
import { errorOf, newSecret, REQUEST_TIMEOUT_MS } from './server.ts';

export interface Seat {
  code: string;
  credential: string;
}

export interface RoomListener {
  viewed(view: RoomView): void;
  dropped(): void;
  ended(reason: Refusal): void;
}

interface Pending {
  text: string;
  settle(error?: FlicksError): void;
}

/** A seat's connection. It reconnects by itself, and sends again whatever was not acknowledged. */
export class RoomSocket {
  private readonly socket: ReconnectingWebSocket;
  private readonly pending = new Map<string, Pending>();
  private readonly heartbeat = setInterval(() => this.beat(), PING_EVERY_MS);
  private awaitingPong = false;

  constructor(
    server: URL,
    { code, credential }: Seat,
    private readonly listener: RoomListener,
  ) {
    const url = new URL(`rooms/${code}/socket`, server).href.replace(/^http/, 'ws');
    this.socket = new ReconnectingWebSocket(url, [PROTOCOL, credential], {
      // Spread out, so that a restarted server is not met by everyone at once.
      minReconnectionDelay: 400 + 400 * Math.random(),
      maxReconnectionDelay: 4000,
      connectionTimeout: REQUEST_TIMEOUT_MS,
      maxEnqueuedMessages: 0,
    });
    this.socket.onopen = () => {
      for (const { text } of this.pending.values()) this.socket.send(text);
    };
    this.socket.onmessage = ({ data }: MessageEvent<string>) => {
      this.awaitingPong = false;
      if (data !== PONG) this.receive(JSON.parse(data) as ServerMessage);
    };
    this.socket.onclose = this.socket.onerror = () => {
      this.awaitingPong = false;
      listener.dropped();
    };
  }

  /** Resolves once the server has stored the change. */
  send(command: Command): Promise<void> {
    return new Promise((resolve, reject) => {
      const id = newSecret().slice(0, 12);
      const timeout = setTimeout(() => {
        settle(new FlicksError('unreachable', 'The game server did not answer. Try again.'));
        this.socket.reconnect();
      }, REQUEST_TIMEOUT_MS);
      const settle = (error?: FlicksError) => {
        clearTimeout(timeout);
        this.pending.delete(id);
        if (error) reject(error);
        else resolve();
      };
      const text = JSON.stringify({ id, command });
      this.pending.set(id, { text, settle });
      this.socket.send(text);
    });
  }

  close(): void {
    clearInterval(this.heartbeat);
    this.socket.onclose = this.socket.onerror = null;
    this.socket.close();
    for (const waiting of this.pending.values())
      waiting.settle(new FlicksError('closed', 'The room is no longer open here.'));
  }

  private receive(message: ServerMessage): void {
    const waiting = this.pending.get(message.id ?? '');
    if (message.type === 'view') this.listener.viewed(message.view);
    // "Repeated" answers a message that was sent again: the first copy got through.
    waiting?.settle(
      message.type === 'refused' && message.error.code !== 'repeated' ? errorOf(message.error) : undefined,
    );
    if (message.type === 'ended') this.listener.ended(message.error);
  }

  /** A network that has gone sends no close, so a ping without an answer is the only sign. */
  private beat(): void {
    if (this.awaitingPong) this.socket.reconnect();
    else this.awaitingPong = this.socket.send(PING);
  }
}
