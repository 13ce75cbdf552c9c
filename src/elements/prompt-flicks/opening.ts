import type { PropertyValues, ReactiveController } from 'lit';
import { cleanPrompt, OPENING_PROMPT, takeOf, type Take } from '../../game/prompt.ts';
import { readShareLink } from '../../game/share-link.ts';
import { parseSeed } from '../clip/seed.ts';
import type { Feedback } from './feedback.ts';
import type { Game } from './game.ts';
import type { PromptFlicks } from './prompt-flicks.ts';

/** Shows the clip that the page asks for: by `initial-prompt` and `seed`, or by a share link in its address. */
export class Opening implements ReactiveController {
  /** The last good value of the `seed` attribute. */
  seed?: number;

  private view?: Window | null;

  constructor(
    private readonly host: PromptFlicks,
    private readonly game: Game,
    private readonly feedback: Feedback,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    this.view = this.host.ownerDocument.defaultView;
    this.view?.addEventListener('hashchange', this.followLink);
  }

  hostDisconnected(): void {
    this.view?.removeEventListener('hashchange', this.followLink);
  }

  update(changed: PropertyValues<PromptFlicks>): void {
    const { host, game, feedback, seed } = this;
    if (changed.has('seed')) feedback.check('bad-seed', () => (this.seed = parseSeed(host.seed)));
    let prompt: string | undefined;
    if (changed.has('initialPrompt')) {
      feedback.check(
        'prompt-too-long',
        () => (prompt = cleanPrompt(host.initialPrompt ?? '') || OPENING_PROMPT),
      );
    }
    if (prompt || seed !== this.seed || !game.finalPrompt) {
      this.show(takeOf(prompt ?? (game.finalPrompt || OPENING_PROMPT), this.seed));
    }
    if (!host.hasUpdated) this.followLink();
  }

  private show(take: Take): void {
    void this.feedback.attempt(() => this.game.show(take));
  }

  private readonly followLink = (): void => {
    const { host } = this;
    void this.feedback.attempt(() => {
      const link = readShareLink(this.view?.location.hash ?? '');
      if (!link) return;
      const named = link.target && host.ownerDocument.getElementById(link.target);
      if (host !== (named || host.ownerDocument.querySelector(host.localName) || host)) return;
      this.show(takeOf(link.prompt, link.seed));
      // As any fragment would: a game far down a post is what the link was for.
      void host.updateComplete.then(() => host.scrollIntoView({ block: 'nearest' }));
    });
  };
}
