/** One line of text kept for a server. Where storage is blocked or full, it lasts as long as this object. */
export class Saved {
  private readonly key: string;
  private kept: string | null = null;

  constructor(
    private readonly area: 'localStorage' | 'sessionStorage',
    name: string,
    server: URL,
  ) {
    // The version is in the key, so what a later release saves is never read or overwritten.
    this.key = `pf-three-clues/1/${name}/${server.href}`;
  }

  get(): string | null {
    try {
      return window[this.area].getItem(this.key) ?? this.kept;
    } catch {
      return this.kept;
    }
  }

  set(text: string | null): void {
    this.kept = text;
    try {
      if (text === null) window[this.area].removeItem(this.key);
      else window[this.area].setItem(this.key, text);
    } catch {
      // The copy in memory serves.
    }
  }
}
