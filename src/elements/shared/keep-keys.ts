function keepKey(event: KeyboardEvent): void {
  const isForPage = event.ctrlKey || event.metaKey || event.key === 'Tab' || event.key === 'Escape';
  // AltGr, which types letters, is reported as Ctrl and Alt on Windows.
  if (!isForPage || event.altKey) event.stopPropagation();
}

/**
 * Keeps typing inside `root` from a page's single-key shortcuts. Such pages exempt inputs by the event's
 * target, but from outside a shadow root the target is only ever its host.
 */
export function keepKeys(root: EventTarget): void {
  for (const type of ['keydown', 'keypress', 'keyup']) root.addEventListener(type, keepKey as EventListener);
}
