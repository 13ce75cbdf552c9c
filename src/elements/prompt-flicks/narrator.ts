import type { Take } from '../../game/prompt.ts';
import { caveatsOf } from '../ai-panel/reading.ts';
import { challengeText } from '../challenge-card/challenge-card.ts';
import type { ClipElement } from '../clip/clip.ts';
import { HUD_MESSAGES } from '../text/hud-messages.ts';
import { speak } from '../text/locale.ts';
import type { ChallengeComplete, ClipRendered, GameEventDetails } from './events.ts';
import type { Feedback } from './feedback.ts';
import type { GameListener } from './game.ts';
import type { Language } from './language.ts';
import type { Layout } from './layout.ts';
import type { PromptFlicks } from './prompt-flicks.ts';

/** More than a caption has room for, and as much as anyone wants read out. */
const MAX_CAPTION_CHARACTERS = 200;

/** Tells the player what the game is doing. */
export class Narrator implements GameListener {
  constructor(
    private readonly host: PromptFlicks,
    private readonly clip: ClipElement,
    private readonly feedback: Feedback,
    private readonly language: Language,
    private readonly layout: Layout,
  ) {
    clip.addEventListener('object-selected', (event) => {
      feedback.showCaption((event as CustomEvent<GameEventDetails['object-selected']>).detail.label);
    });
  }

  started({ prompt }: Take): void {
    const say = speak(this.language.locale, HUD_MESSAGES);
    this.feedback.dismiss();
    this.feedback.showCaption(say('rendering', { prompt: prompt.slice(0, MAX_CAPTION_CHARACTERS) }));
  }

  async scored({ prompt, points, score }: ClipRendered, win?: ChallengeComplete): Promise<void> {
    const { host } = this;
    const { locale } = this.language;
    const say = speak(locale, HUD_MESSAGES);
    const earned = [...(win ? [say('won', { bonus: win.bonus })] : []), say('points', { points })];
    const sentences = [
      say('rendered'),
      ...caveatsOf(this.clip.screenplay!, say),
      ...earned,
      `${say('score')} ${score.toLocaleString(locale.tag)}`,
      ...(win ? [challengeText(locale, win.next)] : []),
    ];
    this.feedback.showCaption(earned.join(' · '), { isWin: !!win, announcement: sentences.join('. ') });
    if (!host.hasUpdated) return;
    // A player who has begun the next prompt keeps it.
    const dock = host.renderRoot.querySelector('pf-prompt-dock')!;
    if (dock.value.trim() === prompt) dock.value = '';
    await host.updateComplete;
    this.layout.measure();
  }

  failed(error: unknown, { prompt }: Take): void {
    this.feedback.showCaption('');
    // A second failure is reported here again.
    this.feedback.report(error, () => this.host.generate(prompt).catch(() => {}));
  }
}
