import type { PropertyValues, ReactiveController } from 'lit';
import { cleanPrompt, OPENING_PROMPT, takeOf } from '../../game/prompt.ts';
import type { Script } from '../../script/script.ts';
import { scriptIn } from '../clip/script-child.ts';
import { parseSeed } from '../clip/seed.ts';
import { loaded } from '../shared/loaded.ts';
import type { Crew } from './crew.ts';
import type { GameHost } from './host.ts';

const loadSharedClip = () => loaded(import('./shared-clip.ts'));

/** Only an observer can tell whether a frame is itself in view. */
function isOnFirstScreen(element: HTMLElement): boolean {
  if (element.ownerDocument.defaultView !== window.top) return false;
  const { top, bottom, left, right } = element.getBoundingClientRect();
  return top < innerHeight && bottom >= 0 && left < innerWidth && right > 0;
}

/** Shows the clip that the page asks for: by `script`, `initial-prompt` and `seed`, or by a share link in its address. */
export class Opening implements ReactiveController {
  /** The last good value of the `seed` attribute. */
  seed?: number;

  private wish?: string;
  private view?: Window | null;

  constructor(private readonly crew: Crew) {
    crew.host.addController(this);
  }

  hostConnected(): void {
    const isFirst = !this.view;
    this.view = this.crew.host.ownerDocument.defaultView;
    this.view?.addEventListener('hashchange', this.followLink);
    if (!isFirst) return;
    this.followLink();
    // The clip would learn that it is in view only once the HUD round it had been laid out and painted.
    const { host, clip } = this.crew;
    if (isOnFirstScreen(host)) clip.fetchAhead(host.initialPrompt);
  }

  hostDisconnected(): void {
    this.view?.removeEventListener('hashchange', this.followLink);
  }

  update(changed: PropertyValues<GameHost>): void {
    const { host, game, feedback } = this.crew;
    const { seed } = this;
    let prompt = '';
    if (changed.has('seed')) feedback.check('bad-seed', () => (this.seed = parseSeed(host.seed)));
    if (changed.has('initialPrompt')) {
      feedback.check(
        'prompt-too-long',
        () => (prompt = cleanPrompt(host.initialPrompt ?? '') || OPENING_PROMPT),
      );
    }
    if (!host.hasUpdated) host.asked ??= scriptIn(host);
    else if (prompt && !changed.has('script')) host.asked = undefined;
    // A framework may pass an equal script on each of its renders.
    const wish = changed.has('script') || !host.hasUpdated ? JSON.stringify(host.asked) : this.wish;
    if (host.asked && (wish !== this.wish || seed !== this.seed)) this.showScript(host.asked);
    this.wish = host.asked ? wish : undefined;
    if (!host.asked && (prompt || seed !== this.seed || !host.hasUpdated)) {
      const take = takeOf(prompt || game.finalPrompt || OPENING_PROMPT, this.seed);
      void feedback.attempt(() => game.show(take));
    }
  }

  private showScript(script: Script | string): void {
    const { clip, game, feedback } = this.crew;
    const { seed } = this;
    // The opening clip waits for the viewport.
    if (!clip.screenplay && !game.queue) Object.assign(clip, { script, seed });
    else
      void feedback.attempt(() =>
        game.inTurn(async () => (await loadSharedClip()).showScript(this.crew, script, seed)),
      );
  }

  private readonly followLink = (): void => {
    const fragment = this.view?.location.hash;
    if (!fragment?.includes('flick=')) return;
    void this.crew.feedback.attempt(async () => (await loadSharedClip()).openShareLink(this.crew, fragment));
  };
}
