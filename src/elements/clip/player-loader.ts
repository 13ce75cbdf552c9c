import type { ReactiveController } from 'lit';
import type { Clock } from '../../projector/clock.ts';
import { dropHeadStart, giveHeadStart } from '../../projector/head-start.ts';
import type { ClipHost } from './host.ts';
import { explain } from './failure.ts';
import type { Player } from './player/player.ts';
import type { PreparedClip } from './types.ts';

/** How far from the viewport, or from a scrolling box's edge, an element starts to load. */
const NEAR = '300px';

/**
 * Gives an element its player, which is most of the code and the only part that holds anything: loaded when first
 * needed, closed when the element leaves the page, and opened again where it left off if the element comes back.
 */
export class PlayerLoader implements ReactiveController {
  /** The player fills this. */
  readonly box = document.createElement('div');
  near = false;
  player?: Player;
  /** The clip on show. */
  production?: PreparedClip;
  private opening?: Promise<Player>;
  private users = 0;
  private observer?: IntersectionObserver;

  constructor(
    private readonly host: ClipHost,
    private readonly clock: Clock,
    private readonly onFailure: (error: unknown) => void,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    const margins = { rootMargin: NEAR, scrollMargin: NEAR };
    const Observer = (this.host.ownerDocument.defaultView ?? window).IntersectionObserver;
    this.observer = new Observer((entries) => {
      this.near = entries.at(-1)!.isIntersecting;
      if (!this.near) return;
      if (this.production && !this.opening) this.use(() => {}).catch(this.onFailure);
      this.host.requestUpdate();
    }, margins);
    this.observer.observe(this.host);
  }

  hostDisconnected(): void {
    this.observer?.disconnect();
    this.near = false;
    // A move within the page reconnects the element at once.
    queueMicrotask(() => this.closeIfGone());
  }

  hostUpdated(): void {
    this.player?.update();
  }

  /** Keeps the player open until `work` is done, even if the element is removed. */
  async use<Result>(work: (player: Player) => Result | Promise<Result>): Promise<Result> {
    this.users++;
    try {
      return await work(await (this.opening ??= this.open()));
    } finally {
      this.users--;
      this.closeIfGone();
    }
  }

  private async open(): Promise<Player> {
    giveHeadStart();
    try {
      const { Player } = await import('./player/player.ts');
      const player = (this.player = await Player.open(this.host, this.box, this.clock, (error) => {
        this.close();
        this.onFailure(error);
      }));
      if (this.production) await player.show(this.production, this.clock.timeAt());
      player.syncClock();
      return player;
    } catch (error) {
      dropHeadStart();
      this.close();
      throw explain(error);
    }
  }

  private closeIfGone(): void {
    const { host, player } = this;
    if (!player || this.users || (host.isConnected && host.ownerDocument === player.document)) return;
    this.close();
    if (this.near) this.use(() => {}).catch(this.onFailure);
  }

  private close(): void {
    this.player?.dispose();
    this.player = this.opening = undefined;
  }
}
