import { FlicksError } from '../../../screenplay/error.ts';
import { tidyCode } from '../../rules/code.ts';
import type { Command } from '../../rules/protocol.ts';
import type { Settings } from '../../rules/room.ts';
import { tidyGuess, tidyName, tidyTeamName } from '../../rules/text.ts';
import type { RoomView } from '../../rules/view.ts';
import type { Refusal } from '../../rules/wire.ts';
import { RoomSocket, type Seat } from './room-socket.ts';
import { Saved } from './saved.ts';
import { newSecret, post } from './server.ts';

/** This tab's seat on one server, and what the server last showed it. */
export class RoomClient {
  seat: Seat | null = null;
  view: RoomView | null = null;
  /** The connection failed, and no view has come since. */
  offline = false;
  /** Why the seat was lost, unless the player chose to leave. */
  lost: Refusal | null = null;
  /** Settings on their way to the server. They show at once, so that a control does not jump back meanwhile. */
  readonly unconfirmed: Partial<Settings> = {};

  private readonly saved: Saved;
  private socket?: RoomSocket;
  /** Kept until it wins a seat, so that joining again after a lost reply does not take two. */
  private credential = newSecret();
  private clockOffset = 0;
  private leaving = false;

  constructor(
    readonly server: URL,
    private readonly changed: () => void,
  ) {
    this.saved = new Saved('sessionStorage', 'seat', server);
    const [, code, credential] = /^(\w+) (\w+)$/.exec(this.saved.get() ?? '') ?? [];
    if (code && credential) this.seat = { code, credential };
  }

  /** A time on the server's clock, on this device's. */
  localTime(serverTime: number): number {
    return serverTime - this.clockOffset;
  }

  connect(): void {
    if (!this.seat || this.socket) return;
    this.socket = new RoomSocket(this.server, this.seat, {
      viewed: (view) => {
        if (this.view && view.revision < this.view.revision) return;
        this.view = view;
        this.offline = false;
        this.clockOffset = view.now - Date.now();
        this.changed();
      },
      dropped: () => {
        this.offline = true;
        this.changed();
      },
      ended: (reason) => this.forget(this.leaving ? null : reason),
    });
  }

  disconnect(): void {
    this.socket?.close();
    this.socket = undefined;
  }

  host(name: string, mode: Settings['mode']): Promise<void> {
    return this.takeSeat('rooms', { name: tidyName(name), mode });
  }

  join(code: string, name: string): Promise<void> {
    return this.takeSeat(`rooms/${tidyCode(code)}/seats`, { name: tidyName(name) });
  }

  send(command: Command): Promise<void> {
    if (!this.socket) throw new FlicksError('no-seat', 'Host or join a room first.');
    return this.socket.send(command);
  }

  async change<Name extends keyof Settings>(name: Name, value: Settings[Name]): Promise<void> {
    this.unconfirmed[name] = value;
    try {
      await this.send({ type: 'settings', settings: { [name]: value } });
    } finally {
      if (this.unconfirmed[name] === value) delete this.unconfirmed[name];
    }
  }

  nameTeam(name: string): Promise<void> {
    return this.send({ type: 'name-team', name: tidyTeamName(name) });
  }

  start(): Promise<void> {
    return this.send({ type: 'start', match: this.turn.match + 1 });
  }

  guess(text: string): Promise<void> {
    const clue = (this.view?.round?.clues.length ?? 1) - 1;
    return this.send({ type: 'guess', ...this.turn, clue, text: tidyGuess(text) });
  }

  advance(): Promise<void> {
    return this.send({ type: 'advance', ...this.turn });
  }

  async leave(): Promise<void> {
    this.leaving = true;
    try {
      await this.send({ type: 'leave' });
    } catch (error) {
      // A seat that has gone is what was asked for, however the news came.
      if (this.seat) throw error;
    } finally {
      this.leaving = false;
    }
  }

  /** Gives up the seat on this device, without telling the server. */
  forget(reason: Refusal | null = null): void {
    this.disconnect();
    this.saved.set(null);
    this.seat = this.view = null;
    this.offline = false;
    this.lost = reason;
    this.changed();
  }

  private get turn(): { match: number; round: number } {
    return { match: this.view?.match ?? 0, round: this.view?.round?.number ?? 0 };
  }

  private async takeSeat(path: string, request: object): Promise<void> {
    if (this.seat) throw new FlicksError('seated', 'Leave this room first.');
    const { credential } = this;
    const { code } = await post<{ code: string }>(this.server, path, { ...request, credential });
    this.credential = newSecret();
    this.saved.set(`${code} ${credential}`);
    this.seat = { code, credential };
    this.lost = null;
    this.changed();
  }
}
