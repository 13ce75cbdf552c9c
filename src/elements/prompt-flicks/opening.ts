import type { PropertyValues, ReactiveController } from 'lit';
import { cleanPrompt, OPENING_PROMPT, takeOf } from '../../game/prompt.ts';
import { parseSeed } from '../clip/seed.ts';
import { loaded } from '../shared/loaded.ts';
import type { Crew } from './crew.ts';
import type { PromptFlicks } from './prompt-flicks.ts';

/** Shows the clip that the page asks for: by `initial-prompt` and `seed`, or by a share link in its address. */
export class Opening implements ReactiveController {
  /** The last good value of the `seed` attribute. */
  seed?: number;

  private view?: Window | null;

  constructor(private readonly crew: Crew) {
    crew.host.addController(this);
  }

  hostConnected(): void {
    const isFirst = !this.view;
    this.view = this.crew.host.ownerDocument.defaultView;
    this.view?.addEventListener('hashchange', this.followLink);
    if (isFirst) this.followLink();
  }

  hostDisconnected(): void {
    this.view?.removeEventListener('hashchange', this.followLink);
  }

  update(changed: PropertyValues<PromptFlicks>): void {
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
    if (prompt || seed !== this.seed || !game.finalPrompt) {
      const take = takeOf(prompt || game.finalPrompt || OPENING_PROMPT, this.seed);
      void feedback.attempt(() => game.show(take));
    }
  }

  private readonly followLink = (): void => {
    const fragment = this.view?.location.hash;
    if (!fragment?.includes('flick=')) return;
    void this.crew.feedback.attempt(async () =>
      (await loaded(import('./shared-clip.ts'))).openShareLink(this.crew, fragment),
    );
  };
}
