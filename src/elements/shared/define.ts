/** Registers an element unless its name is taken, so that a page may load a script twice. In Node it does nothing. */
export function define(name: string, element: CustomElementConstructor): void {
  if (globalThis.customElements && !customElements.get(name)) customElements.define(name, element);
}
