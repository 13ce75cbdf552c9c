import { DurableObject } from 'cloudflare:workers';
import { FlicksError } from '../../screenplay/error.ts';
import { nextDue, settle, wake } from '../rules/clock.ts';
import { apply } from '../rules/commands.ts';
import { envelope, type HostRequest, type JoinRequest, message, parse } from '../rules/protocol.ts';
import type { Room } from '../rules/room.ts';
import { join, markPresent, openRoom, seatOf } from '../rules/seats.ts';
import { viewOf } from '../rules/view.ts';
import { PROTOCOL, type SeatStatus } from '../rules/wire.ts';
import { secretChance } from './chance.ts';
import { FILMS } from './films/index.ts';
import { answering, end, refusalOf, reply, send, upgrade } from './replies.ts';
import { type Connection, Sockets, textOf } from './sockets.ts';
import { load, save } from './stored.ts';

const NO_ROOM = { code: 'no-room', message: 'No room has that code. Rooms close after 24 hours.' };
const NO_SEAT = {
  code: 'no-seat',
  message: 'You no longer have a seat in this room: you left, or the host removed you while you were away.',
};

/** The message that a change answers. */
interface Cause {
  socket: WebSocket;
  id: string;
}

/** One room. Its handlers never await, so each runs alone, from reading the room to storing it. */
export class RoomObject extends DurableObject {
  private readonly sockets = new Sockets(this.ctx);
  /** What is stored; undefined until it has been read. */
  private stored: Room | null | undefined;
  private alarmAt = Infinity;

  /** Null if the code is taken. */
  async open(code: string, request: HostRequest): Promise<Response | null> {
    if (this.current()) return null;
    return answering(() => {
      this.commit(openRoom(code, request, Date.now()));
      return reply({ code }, 201);
    });
  }

  join(request: JoinRequest): Promise<Response> {
    return answering(() => {
      const room = join(this.existing(), request, Date.now());
      this.commit(room);
      return reply({ code: room.code });
    });
  }

  status(credential: string): Promise<Response> {
    return answering(() => {
      const player = seatOf(this.existing(), credential);
      if (!player) throw new FlicksError(NO_SEAT.code, NO_SEAT.message);
      return reply({ name: player.name, away: player.awaySince !== null } satisfies SeatStatus);
    });
  }

  override fetch(request: Request): Promise<Response> {
    return answering(() => {
      const [protocol, credential = ''] = (request.headers.get('sec-websocket-protocol') ?? '').split(/,\s*/);
      if (request.headers.get('upgrade')?.toLowerCase() !== 'websocket' || protocol !== PROTOCOL) {
        throw new FlicksError(
          'malformed',
          `Open a WebSocket with the subprotocols ${PROTOCOL} and a credential.`,
        );
      }
      const room = this.current();
      const player = room && seatOf(room, credential);
      return upgrade((socket) => {
        if (!player) {
          // A page cannot read why a handshake failed, so the reason goes over the socket.
          socket.accept();
          return end(socket, room ? NO_SEAT : NO_ROOM);
        }
        this.sockets.accept(socket, player.id);
        if (this.current() === room) this.show(room, this.sockets.connectionOf(socket));
      });
    });
  }

  override webSocketMessage(socket: WebSocket, data: string | ArrayBuffer): void {
    const { player } = this.sockets.connectionOf(socket);
    let id: string | undefined;
    try {
      let text: string;
      try {
        text = textOf(data);
        id = parse(envelope, text).id;
      } finally {
        this.sockets.count(player, Date.now());
      }
      const moment = { now: Date.now(), chance: secretChance(), films: FILMS };
      const room = apply(this.existing(), player, parse(message, text), moment);
      this.commit(settle(room, moment.now), { socket, id });
    } catch (error) {
      send(socket, { type: 'refused', error: refusalOf(error), id });
    }
  }

  override webSocketClose(socket: WebSocket): void {
    socket.close(1000);
    this.current();
  }

  override webSocketError(): void {
    this.current();
  }

  override alarm(): void {
    this.alarmAt = Infinity;
    const room = this.current();
    if (room) this.schedule(room);
  }

  /** The room brought up to date with the clock and the sockets, which a restart drops without a word. */
  private current(): Room | null {
    this.stored ??= load<Room>(this.ctx.storage) ?? null;
    if (!this.stored) return null;
    const now = Date.now();
    const since = this.sockets.closeSilent(now);
    const present = new Set(this.sockets.open().map(({ player }) => player));
    this.commit(settle(markPresent(wake(this.stored, now), present, now, since), now));
    return this.stored;
  }

  private existing(): Room {
    const room = this.current();
    if (!room) throw new FlicksError(NO_ROOM.code, NO_ROOM.message);
    return room;
  }

  /** Stores a changed room, then tells its players. */
  private commit(room: Room | null, cause?: Cause): void {
    if (room === this.stored) return;
    if (room) {
      save(this.ctx.storage, room);
      this.schedule(room);
    } else {
      this.alarmAt = Infinity;
      void this.ctx.storage.deleteAlarm();
      void this.ctx.storage.deleteAll();
    }
    this.stored = room;
    for (const connection of this.sockets.open()) {
      this.show(room, connection, connection.socket === cause?.socket ? cause.id : undefined);
    }
  }

  private show(room: Room | null, { socket, player }: Connection, id?: string): void {
    if (!room?.players.some((seated) => seated.id === player))
      return end(socket, room ? NO_SEAT : NO_ROOM, id);
    send(socket, { type: 'view', view: viewOf(room, player, Date.now(), FILMS), id });
  }

  private schedule(room: Room): void {
    // Only the host's silence holds others up, so only that is worth waking for.
    const hosts =
      room.players.length > 1 ? this.sockets.open().filter(({ player }) => player === room.host) : [];
    const due = Math.min(nextDue(room), ...hosts.map((connection) => this.sockets.silentAt(connection)));
    // An alarm that comes too early costs one wake-up, which is less than a write on every change.
    if (due < this.alarmAt) void this.ctx.storage.setAlarm((this.alarmAt = due));
  }
}
