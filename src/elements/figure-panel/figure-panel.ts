import { html, type PropertyValues, type TemplateResult } from 'lit';
import { property, state } from 'lit/decorators.js';
import { hexOf } from '../../library/variants/colors.ts';
import type { Edit } from '../../script/edit.ts';
import type { Member } from '../../script/script.ts';
import type { ClipElement } from '../clip/clip.ts';
import type { ClipObject } from '../clip/types.ts';
import { icon } from '../shared/controls.ts';
import { BIN_ICON, Strip, stripStyles } from '../shared/strip.ts';
import { nameOf } from '../text/beats.ts';
import { styles } from './figure-panel.styles.ts';
import { rectAround, stepFor, withinBounds, type Step } from './floor.ts';

const MOVE_ICON = 'M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3m12-6 3 3-3 3';
const KEY_STEPS: Record<string, Step | undefined> = {
  ArrowLeft: [-0.5, 0],
  ArrowRight: [0.5, 0],
  ArrowUp: [0, -0.5],
  ArrowDown: [0, 0.5],
};
/** A shorter move is a click. */
const DRAG_PIXELS = 6;

/**
 * The colour, size, swap and remove of one member of the cast, and the handle that moves it along the floor.
 *
 * @tag pf-figure-panel
 * @fires {CustomEvent<Edit>} script-edit - Its colour was changed, or it was moved or removed.
 * @fires {CustomEvent<-1 | 1>} figure-resize - Smaller or Bigger was pressed.
 * @fires {CustomEvent<string>} figure-swap - Words for another thing were entered.
 */
export class FigurePanel extends Strip {
  static override styles = [stripStyles, styles];

  /** The clip that the member is in. */
  @property({ attribute: false }) player!: ClipElement;
  /** The member. */
  @property({ attribute: false }) member!: Member;

  @state() private figures: ClipObject[] = [];
  /** How far it has been dragged, in the picture's pixels. */
  @state() private drag?: readonly [across: number, down: number];
  private listeners?: AbortController;

  /** Moves the focus to its first control. */
  async takeFocus(): Promise<void> {
    await this.updateComplete;
    this.renderRoot.querySelector('input')!.focus({ preventScroll: true });
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const { player } = this;
    const { signal } = (this.listeners = new AbortController());
    player.addEventListener('timeupdate', () => void this.findFigures(), { signal });
    player.addEventListener('pointerdown', (event) => this.isOnFigure(event) && this.startDrag(event), {
      signal,
    });
    // A finger that starts sideways drags the figure, and one that starts up or down still scrolls the page.
    player.style.touchAction = 'pan-y pinch-zoom';
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.listeners?.abort();
    this.player.style.touchAction = '';
  }

  protected override updated(changed: PropertyValues<this>): void {
    if (changed.has('member')) void this.findFigures();
    if (this.figures.length === 0) return;
    const { x, y, width, height } = rectAround(this.figures);
    const [across, down] = this.drag ?? [0, 0];
    // Through the CSSOM, since a strict Content Security Policy refuses a style attribute.
    const { style } = this.renderRoot.querySelector<HTMLElement>('.outline')!;
    for (const [side, pixels] of Object.entries({ left: x + across, top: y + down, width, height }))
      style.setProperty(side, `${pixels}px`);
  }

  private async findFigures(): Promise<void> {
    const objects = await this.player.objects();
    if (!this.drag) this.figures = objects.filter(({ id }) => id === this.member.id);
  }

  /** A pointer's place in the picture, whatever transform the page puts on it. */
  private pointOf({ clientX, clientY }: PointerEvent): [x: number, y: number] {
    const { left, top, width } = this.player.getBoundingClientRect();
    const scale = this.player.offsetWidth / width;
    return [(clientX - left) * scale, (clientY - top) * scale];
  }

  private isOnFigure(event: PointerEvent): boolean {
    const [x, y] = this.pointOf(event);
    return this.figures.some(
      ({ rect }) => x >= rect.x && x <= rect.x + rect.width && y >= rect.y && y <= rect.y + rect.height,
    );
  }

  private startDrag(down: PointerEvent): void {
    if (down.button !== 0 || !down.isPrimary) return;
    const [startX, startY] = this.pointOf(down);
    const gesture = new AbortController();
    const options = { signal: gesture.signal };
    const follow = (event: PointerEvent): void => {
      const [x, y] = this.pointOf(event);
      if (!this.drag && Math.hypot(x - startX, y - startY) < DRAG_PIXELS) return;
      // From here on the gesture is the panel's, so its end is no click on the picture.
      this.renderRoot.querySelector('.outline button')!.setPointerCapture(event.pointerId);
      this.drag = [x - startX, y - startY];
    };
    const finish = ({ type }: Event): void => {
      gesture.abort();
      if (this.drag && type === 'pointerup') this.move(stepFor(this.figures[0]!, ...this.drag));
      this.drag = undefined;
    };
    this.ownerDocument.addEventListener('pointermove', follow, options);
    for (const type of ['pointerup', 'pointercancel'])
      this.ownerDocument.addEventListener(type, finish, options);
  }

  private edit(edit: Edit): void {
    this.tell('script-edit', edit);
  }

  private move(step: Step): void {
    const [figure] = this.figures;
    this.edit({ kind: 'nudge', id: this.member.id, by: figure ? withinBounds(figure, step) : step });
  }

  private onHandleKey(event: KeyboardEvent): void {
    const step = KEY_STEPS[event.key];
    if (!step) return;
    event.preventDefault();
    if (!event.repeat) this.move(step);
  }

  private onSwap({ target }: Event): void {
    const field = target as HTMLInputElement;
    if (field.value.trim()) this.tell('figure-swap', field.value.trim());
    field.value = '';
  }

  protected override render(): TemplateResult {
    const { say, member } = this;
    const { id, color, size } = member;
    const recolor = ({ target }: Event): void =>
      this.edit({ kind: 'restyle', id, fields: { color: (target as HTMLInputElement).value } });
    return this.renderStrip(
      nameOf(member),
      html`<b dir="auto">${nameOf(member)}</b>
        <input
          type="color"
          title=${say('color')}
          aria-label=${say('color')}
          .value=${hexOf(color ?? 'grey')}
          @change=${recolor}
        />
        ${this.iconButton(say('smaller'), 'M5 12h14', () => this.tell('figure-resize', -1), size !== 'tiny')}
        ${this.iconButton(say('bigger'), 'M5 12h14M12 5v14', () => this.tell('figure-resize', 1), size !== 'giant')}
        <input
          type="text"
          maxlength="80"
          enterkeyhint="done"
          aria-label=${say('swap')}
          placeholder=${say('swap')}
          @change=${this.onSwap}
        />
        ${this.iconButton(say('remove'), BIN_ICON, () => this.edit({ kind: 'remove', id }))}
        ${this.closeButton()}
        <div class="outline" ?hidden=${this.figures.length === 0} ?data-dragging=${Boolean(this.drag)}>
          <button
            title=${say('move')}
            aria-label=${say('move')}
            @pointerdown=${this.startDrag}
            @keydown=${this.onHandleKey}
          >
            ${icon(MOVE_ICON)}
          </button>
        </div>`,
    );
  }
}
