/** Fires one of the events that reach the host page. */
export function fire(source: EventTarget, type: string, detail: object): void {
  source.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
}
