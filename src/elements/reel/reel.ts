import { html, type PropertyValues, type TemplateResult } from 'lit';
import { property } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Take } from '../../game/prompt.ts';
import type { ClipElement } from '../clip/clip.ts';
import { icon } from '../shared/controls.ts';
import { Menu } from '../shared/menu.ts';
import { menuStyles } from '../shared/menu.styles.ts';
import { paint } from '../shared/paint.ts';
import { styles } from './reel.styles.ts';
import { THUMBNAIL, thumbnailOf } from './thumbnails.ts';

const REMIX_ICON = 'M3 7h4l10 10h4M3 17h4L17 7h4m-3-3 3 3-3 3m0 4 3 3-3 3';
const MAX_LABEL_CHARACTERS = 120;

/**
 * The player's recent clips, to replay or to remix with a new seed.
 *
 * @tag pf-reel
 * @fires {CustomEvent<{ prompt: string, seed: number }>} take-replay - A clip was chosen.
 * @fires {CustomEvent<{ prompt: string, seed: number }>} take-remix - A clip's Remix button was pressed.
 */
export class Reel extends Menu {
  static override styles = [menuStyles, styles];

  /** Newest first. */
  @property({ attribute: false }) takes: readonly Take[] = [];
  /** Draws the thumbnails. */
  @property({ attribute: false }) player!: Pick<ClipElement, 'still'>;
  /** Warns that the reel will not outlast the page. */
  @property({ type: Boolean }) unsaved = false;

  protected override updated(changed: PropertyValues<this>): void {
    if (changed.has('takes')) void this.paintThumbnails();
  }

  /** One at a time, so that closing the reel stops the work. */
  private async paintThumbnails(): Promise<void> {
    const { takes } = this;
    for (const [index, canvas] of this.renderRoot.querySelectorAll('canvas').entries()) {
      if (!this.isConnected || takes !== this.takes) return;
      // A take with no picture keeps its plain tile; replaying it says what is wrong.
      const picture = await thumbnailOf(takes[index]!, this.player).catch(() => undefined);
      if (picture) await paint(canvas, picture);
    }
  }

  private renderTake(take: Take): TemplateResult {
    const { say } = this;
    const prompt = [...take.prompt].slice(0, MAX_LABEL_CHARACTERS).join('');
    return html`<li>
      <button
        class="replay"
        aria-label=${say('replay', { prompt })}
        @click=${() => this.tell('take-replay', take)}
      >
        <canvas width=${THUMBNAIL.width} height=${THUMBNAIL.height}></canvas>
        <span dir="auto">${prompt}</span>
      </button>
      <button
        class="remix"
        title=${say('remix')}
        aria-label=${say('remixOf', { prompt })}
        @click=${() => this.tell('take-remix', take)}
      >
        ${icon(REMIX_ICON)}
      </button>
    </li>`;
  }

  protected override render(): TemplateResult {
    const { say, takes } = this;
    const list = html`<ul>
      ${repeat(
        takes,
        (take) => take,
        (take) => this.renderTake(take),
      )}
    </ul>`;
    return this.renderPanel(say('reel'), [
      takes.length ? list : html`<p class="note">${say('emptyReel')}</p>`,
      this.unsaved ? html`<p class="warning">${say('unsaved')}</p>` : '',
    ]);
  }
}
