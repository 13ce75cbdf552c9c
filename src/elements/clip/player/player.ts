import type {
  ExportEstimate,
  ExportFormat,
  ExportOptions,
  SnapshotOptions,
} from '../../../export/options.ts';
import type { Production } from '../../../library/kit.ts';
import type { Clock } from '../../../projector/clock.ts';
import type { PlaybackStats } from '../../../projector/cue.ts';
import { Playback } from '../../../projector/playback.ts';
import { qualityOf } from '../attributes.ts';
import type { ClipHost } from '../host.ts';
import { explain } from '../failure.ts';
import { fire } from '../fire.ts';
import type { ClipObject, PreparedClip } from '../types.ts';
import { Overlay } from './overlay.ts';
import { Speaker } from './speaker.ts';

const TIME_UPDATE_MS = 250;
const NO_SOUND = {
  code: 'sound-failed',
  message: 'The soundtrack could not be loaded. Turn the sound off and on to try again.',
};

const loadExport = () =>
  import('../../../export/index.ts').catch((error: unknown) => {
    throw explain(error);
  });

const hasPoster = (host: ClipHost): boolean =>
  !!host.shadowRoot
    ?.querySelector('slot')
    ?.assignedElements({ flatten: true })
    .some(({ localName }) => localName === 'img');

/** What `<pf-clip>` needs only once there is a picture: its playback, its input, its sound and its files. */
export class Player {
  readonly document: Document;
  private readonly overlay: Overlay;
  private production?: Production;
  private speaker?: Speaker;
  private ticker?: ReturnType<typeof setInterval>;
  private closed = false;

  static async open(
    host: ClipHost,
    box: HTMLElement,
    clock: Clock,
    onFailure: (error: unknown) => void,
  ): Promise<Player> {
    const playback = await Playback.open(box, {
      look: () => ({
        quality: qualityOf(host),
        plain: host.plain,
        inset: host.inset,
        hasPoster: hasPoster(host),
      }),
      onChange: () => player.update(),
      onFailure,
    });
    const player: Player = new Player(host, box, clock, playback);
    return player;
  }

  private constructor(
    private readonly host: ClipHost,
    box: HTMLElement,
    private readonly clock: Clock,
    private readonly playback: Playback,
  ) {
    this.document = host.ownerDocument;
    this.overlay = new Overlay(host, box, playback);
  }

  /** The stage is not waited for, since each of its answers can cost a frame. `show` meets any failure again. */
  async preload(filming: Promise<Production>): Promise<void> {
    this.playback.makeWay();
    this.playback.prepare(await filming).catch(() => {});
  }

  async show(production: PreparedClip, time: number): Promise<number> {
    const objectCount = await this.playback.show(production, time);
    this.production = production;
    this.overlay.show(production.screenplay);
    return objectCount;
  }

  syncClock(): void {
    this.playback.sendClock(this.clock);
    this.overlay.followSelection();
    this.update();
    this.speaker?.resync();
  }

  /** Takes in a change to the element's properties or to its place on the page. */
  update(): void {
    if (this.closed) return;
    this.playback.sendCue();
    this.overlay.render();
    const playing = !!this.production && this.clock.running && !!this.playback.viewport.visible;
    this.setTicking(playing);
    this.updateSound(playing);
  }

  async objects(): Promise<ClipObject[]> {
    const { width, height } = this.playback.viewport.box;
    const { clientLeft, clientTop } = this.host;
    return (await this.playback.objects()).map(({ rect, ...object }) => ({
      ...object,
      rect: {
        x: clientLeft + rect.x * width,
        y: clientTop + rect.y * height,
        width: rect.width * width,
        height: rect.height * height,
      },
    }));
  }

  stats(): Promise<PlaybackStats> {
    return this.playback.stats();
  }

  async snapshot(production: Production, options?: SnapshotOptions): Promise<Blob> {
    const shown = { ...this.playback.viewport.box, time: this.clock.timeAt(), plain: this.host.plain };
    return (await loadExport()).snapshot(production, shown, options);
  }

  async poster(production: Production): Promise<Blob> {
    const { plain, inset } = this.host;
    const look = { ...this.playback.viewport.box, plain, inset };
    return (await loadExport()).poster(production, look);
  }

  async exportVideo(production: Production, options: ExportOptions): Promise<Blob> {
    const { shown } = this;
    return (await loadExport()).exportVideo(production, shown, options);
  }

  async exportCaptions({ screenplay }: Production): Promise<Blob> {
    return (await loadExport()).exportCaptions(screenplay);
  }

  async estimateExport(production: Production, options: ExportOptions): Promise<ExportEstimate> {
    const { shown } = this;
    return (await loadExport()).estimateExport(production, shown, options);
  }

  async exportFormats(): Promise<ExportFormat[]> {
    return (await loadExport()).exportFormats();
  }

  dispose(): void {
    this.closed = true;
    this.setTicking(false);
    this.speaker?.dispose();
    this.overlay.dispose();
    this.playback.dispose();
  }

  private get shown(): { plain: boolean; sound: boolean } {
    return { plain: this.host.plain, sound: !this.host.muted };
  }

  private updateSound(playing: boolean): void {
    if (this.host.muted || !this.production) {
      this.speaker?.dispose();
      this.speaker = undefined;
    } else {
      this.speaker ??= new Speaker(this.document, this.clock, () => fire(this.host, 'clip-error', NO_SOUND));
      this.speaker.update(this.production.screenplay, playing);
    }
  }

  private setTicking(ticking: boolean): void {
    if (ticking === (this.ticker !== undefined)) return;
    clearInterval(this.ticker);
    this.ticker = ticking ? setInterval(this.tick, TIME_UPDATE_MS) : undefined;
  }

  private readonly tick = (): void => {
    this.overlay.followSelection();
    this.host.dispatchEvent(new Event('timeupdate'));
  };
}
