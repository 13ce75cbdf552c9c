import { html, nothing, render, type TemplateResult } from 'lit';
import type { Playback } from '../../../projector/playback.ts';
import type { ScriptedScreenplay } from '../../../studio/screenplay.ts';
import { transcriptOf } from '../../../screenplay/transcript.ts';
import type { ObjectInView, Selection } from '../../../projector/cue.ts';
import type { ClipHost } from '../host.ts';
import { fire } from '../fire.ts';
import { sheetIn } from '../movable.ts';
import type { ClipText } from '../types.ts';
import { describe } from './describe.ts';
import { styles } from './overlay.styles.ts';
import { findAgain, stepFrom } from './stepping.ts';

const ENGLISH = {
  describe,
  keys: 'Scene. The left and right arrows step through its objects, and Space plays or pauses.',
  play: 'Play',
  pause: 'Pause',
} satisfies Partial<ClipText>;

const STEPS: Record<string, 1 | -1 | undefined> = { ArrowRight: 1, ArrowLeft: -1, ArrowDown: 1, ArrowUp: -1 };

/** The words in the picture, to be read at a screen reader's own pace. A live region would repeat them each loop. */
function renderTranscript(screenplay: ScriptedScreenplay): TemplateResult {
  const rows = transcriptOf(screenplay).map(({ speaker, text }) => (speaker ? `${speaker}: ${text}` : text));
  return html`<div id="transcript">${rows.map((row) => html`<p>${row}</p>`)}</div>`;
}

/** The canvas and what goes with it: its description, picking by pointer and keyboard, and the pause button. */
export class Overlay {
  private screenplay?: ScriptedScreenplay;
  private transcript?: TemplateResult;
  private marked?: ObjectInView;
  private announcement = '';
  private closed = false;
  private readonly document: Document;
  private readonly sheet: CSSStyleSheet;

  constructor(
    private readonly host: ClipHost,
    private readonly box: HTMLElement,
    private readonly playback: Playback,
  ) {
    this.document = host.ownerDocument;
    this.sheet = sheetIn(this.document, styles);
  }

  show(screenplay: ScriptedScreenplay): void {
    this.screenplay = screenplay;
    this.transcript = renderTranscript(screenplay);
    this.mark(undefined);
  }

  render(): void {
    // An element that has moved to another document is about to get a new overlay.
    if (this.closed || this.host.ownerDocument !== this.document) return;
    if (!this.host.shadowRoot?.adoptedStyleSheets.includes(this.sheet)) this.setStyled(true);
    const text = { ...ENGLISH, ...this.host.text };
    this.playback.canvas.setAttribute('role', 'img');
    if (this.screenplay) this.playback.canvas.setAttribute('aria-label', text.describe(this.screenplay));
    // The canvas is in place before its first frame, which then shows at once.
    this.box.inert = !this.screenplay;
    render(this.template(text), this.box, { host: this });
    const marker = this.box.querySelector<HTMLElement>('.marker');
    if (!marker || !this.marked) return;
    // Through the CSSOM, since a strict Content Security Policy refuses a style attribute.
    const { x: left, y: top, width, height } = this.marked.rect;
    for (const [side, share] of Object.entries({ left, top, width, height })) {
      marker.style.setProperty(side, `${share * 100}%`);
    }
  }

  /** Keeps the marker on its object as that moves. */
  followSelection(): void {
    if (!this.marked) return;
    void this.playback.objects().then((objects) => this.mark(this.marked && findAgain(this.marked, objects)));
  }

  dispose(): void {
    this.closed = true;
    this.marked = undefined;
    this.setStyled(false);
    render(nothing, this.box);
  }

  private setStyled(styled: boolean): void {
    const root = this.host.shadowRoot;
    if (!root) return;
    const others = root.adoptedStyleSheets.filter((sheet) => sheet !== this.sheet);
    root.adoptedStyleSheets = styled ? [...others, this.sheet] : others;
  }

  private template(text: Pick<ClipText, keyof typeof ENGLISH>): TemplateResult {
    const { paused } = this.host;
    return html`
      <div
        role="application"
        tabindex="0"
        aria-label=${text.keys}
        aria-describedby="picture transcript"
        @keydown=${this.onKey}
        @blur=${() => this.mark(undefined)}
      >
        <div id="picture" @click=${this.pick}>${this.playback.canvas}</div>
      </div>
      ${this.transcript} ${this.marked && html`<span class="marker"></span>`}
      <span role="status">${this.announcement}</span>
      <button
        part="toggle"
        class=${this.screenplay && paused && this.playback.viewport.calm ? 'inviting' : ''}
        aria-label=${paused ? text.play : text.pause}
        @click=${this.toggle}
      >
        <svg viewBox="0 0 24 24"><path d=${paused ? 'M8 5v14l11-7z' : 'M6 5h4v14H6zm8 0h4v14h-4z'} /></svg>
      </button>
    `;
  }

  private toggle(): void {
    if (this.host.paused) void this.host.play();
    else this.host.pause();
  }

  private async pick(event: MouseEvent): Promise<void> {
    const selection = await this.playback.pick(...this.playback.viewport.sharesAt(event));
    this.mark(undefined);
    if (selection) this.select(selection);
  }

  private onKey(event: KeyboardEvent): void {
    const { key } = event;
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const steps = STEPS[key];
    // Up and down scroll the page until stepping has begun.
    if (steps && (this.marked || /Left|Right/.test(key))) void this.step(steps);
    else if (key === 'Enter') void (this.marked ? this.select(this.marked) : this.step(1));
    else if (key === ' ') this.toggle();
    else if (key === 'Escape' && this.marked) this.mark(undefined);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  private async step(steps: 1 | -1): Promise<void> {
    const objects = await this.playback.objects();
    const next = stepFrom(this.marked, objects, steps);
    this.announcement = next?.label ?? '';
    this.mark(next);
    if (next) this.select(next);
  }

  private mark(object: ObjectInView | undefined): void {
    this.marked = object;
    this.render();
  }

  private select({ name, label, id }: Selection): void {
    this.host.selectedId = id;
    fire(this.host, 'object-selected', { name, label });
  }
}
