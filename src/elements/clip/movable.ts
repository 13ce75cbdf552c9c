import { LitElement, type CSSResult } from 'lit';

/**
 * A Lit element that keeps its styles when a page moves it into another document. A constructed style sheet
 * belongs to one document: the browser drops it from a moved element, and throws if it is adopted there.
 */
export class MovableElement extends LitElement {
  protected override createRenderRoot(): ShadowRoot {
    const root =
      this.shadowRoot ?? this.attachShadow((this.constructor as typeof LitElement).shadowRootOptions);
    this.adoptedCallback();
    return root;
  }

  /** @internal */
  adoptedCallback(): void {
    const { shadowRoot, ownerDocument } = this;
    if (!shadowRoot || !ownerDocument.defaultView) return;
    const styles = (this.constructor as typeof LitElement).elementStyles as CSSResult[];
    shadowRoot.adoptedStyleSheets = styles.map((style) => sheetIn(ownerDocument, style));
  }
}

/** A style as a sheet that this document's elements can adopt. */
export function sheetIn({ defaultView }: Document, style: CSSResult): CSSStyleSheet {
  if (!defaultView || defaultView === window) return style.styleSheet!;
  const sheet = new defaultView.CSSStyleSheet();
  sheet.replaceSync(style.cssText);
  return sheet;
}
