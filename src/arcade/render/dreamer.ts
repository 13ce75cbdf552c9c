const DREAM_MS = 900;
const DREAMS_KEPT = 24;

/** Turns descriptions into pictures: one at a time, and about one a second, so that the game never waits for one. */
export class Dreamer {
  private readonly dreams = new Map<string, ImageBitmap>();
  private readyAt = -Infinity;

  constructor(
    private readonly draw: (sentence: string) => Promise<ImageBitmap>,
    private readonly show: (picture: ImageBitmap) => void,
  ) {}

  async tell(sentence: string, now: number): Promise<void> {
    if (now < this.readyAt) return;
    this.readyAt = Infinity;
    try {
      const picture = this.dreams.get(sentence) ?? (await this.draw(sentence));
      if (this.dreams.size === DREAMS_KEPT) this.dreams.clear();
      this.dreams.set(sentence, picture);
      this.show(picture);
    } finally {
      this.readyAt = now + DREAM_MS;
    }
  }
}
