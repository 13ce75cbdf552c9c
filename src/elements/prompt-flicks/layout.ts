import type { ReactiveController, ReactiveElement } from 'lit';
import type { ClipElement } from '../clip/clip.ts';

/** In a frame smaller than either of these, the AI panel is a line from the start. */
const ROOMY_HEIGHT_PX = 520;
const ROOMY_AREA_PX = 300_000;
/** The editor's panels and a raised caption, which lie where the title card does. */
const PANELS = 'pf-edit-bar, pf-figure-panel, pf-picture-form, [data-high]';

/** Measures the HUD, and tells the clip how much of the picture it covers. */
export class Layout implements ReactiveController {
  isRoomy = false;

  private observer?: ResizeObserver;
  private hasPanel = false;

  /** @param isSettled False while the HUD has a passing shape, which the camera should not chase. */
  constructor(
    private readonly host: ReactiveElement,
    private readonly clip: ClipElement,
    private readonly isSettled: () => boolean,
  ) {
    host.addController(this);
  }

  private get boxes(): NodeListOf<HTMLElement> {
    return this.host.renderRoot.querySelectorAll('.frame, .top, .bottom');
  }

  hostConnected(): void {
    this.host.requestUpdate();
  }

  hostUpdated(): void {
    if (this.hasPanel !== Boolean(this.host.renderRoot.querySelector(PANELS))) {
      this.hasPanel = !this.hasPanel;
      this.measure();
    }
    if (this.observer || !this.host.isConnected) return;
    this.observer = new ResizeObserver(() => this.measure());
    for (const box of this.boxes) this.observer.observe(box);
  }

  hostDisconnected(): void {
    this.observer?.disconnect();
    this.observer = undefined;
  }

  measure(): void {
    const [frame, top, bottom] = this.boxes;
    // Offsets, unlike client rectangles, take no notice of a transform on the page.
    const height = frame?.offsetHeight;
    if (!height || !top || !bottom) return;
    const isRoomy = height >= ROOMY_HEIGHT_PX && height * frame.offsetWidth >= ROOMY_AREA_PX;
    if (isRoomy !== this.isRoomy) {
      this.isRoomy = isRoomy;
      this.host.requestUpdate();
    }
    const inset = {
      top: (top.offsetTop + top.offsetHeight) / height,
      bottom: 1 - bottom.offsetTop / height,
      hidesTitle: this.hasPanel,
    };
    const isNew = JSON.stringify(inset) !== JSON.stringify(this.clip.inset);
    if (isNew && this.isSettled()) this.clip.inset = inset;
  }
}
