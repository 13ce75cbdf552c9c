import type { ReactiveController } from 'lit';
import type { State } from '../../game/state.ts';
import type { ClipElement } from '../clip/clip.ts';
import { loaded } from '../shared/loaded.ts';
import type { Autosave } from './autosave.ts';
import type { Feedback } from './feedback.ts';
import type { Game } from './game.ts';
import type { PromptFlicks } from './prompt-flicks.ts';
import type { Studio } from './studio.ts';

/** Loads what the first paint does not need: the toolbar after the first frame, and storage if it is asked for. */
export class Extras implements ReactiveController {
  studio?: Studio;
  autosave?: Autosave;

  private key?: string;

  constructor(
    private readonly host: PromptFlicks,
    private readonly clip: ClipElement,
    private readonly game: Game,
    private readonly feedback: Feedback,
  ) {
    host.addController(this);
    const needStudio = (): unknown => this.studio ?? feedback.attempt(() => this.loadStudio());
    clip.addEventListener('ready', needStudio);
    // Another chance, should the first have failed and its message been closed.
    host.addEventListener('clip-rendered', needStudio);
  }

  hostUpdate(): void {
    const { game, host } = this;
    const key = host.storageKey?.trim();
    if (key === this.key) return;
    this.key = key;
    this.autosave?.stop();
    this.autosave = game.restore = undefined;
    if (!key) return;
    const before = game.state;
    void this.feedback.attempt((game.restore = () => this.loadAutosave(key, before)));
  }

  private async loadStudio(): Promise<void> {
    const { Studio } = await loaded(import('./studio.ts'));
    this.studio ??= new Studio(this.host, this.clip, this.game, this.feedback);
    this.host.requestUpdate();
  }

  private async loadAutosave(key: string, before: State): Promise<void> {
    const { Autosave } = await loaded(import('./autosave.ts'));
    if (key === this.key) this.autosave ??= new Autosave(this.host, this.game, key, before);
  }
}
