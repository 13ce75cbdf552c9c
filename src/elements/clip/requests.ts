type Work = (isLatest: () => boolean) => Promise<boolean>;

/** An element's requests for a clip, of which the latest wins. */
export class Requests {
  /** Says what the latest one asked for. */
  key?: string;
  private latest?: { work: Work; done?: Promise<unknown> };

  run(key: string, work: Work): Promise<boolean> {
    this.key = key;
    const request: typeof this.latest = (this.latest = { work });
    const done = work(() => this.latest === request);
    request.done = done.catch(() => {});
    return done;
  }

  retry(): void {
    void this.run(this.key!, this.latest!.work);
  }

  /** Resolves when none is under way. */
  async settled(): Promise<void> {
    const { latest } = this;
    await latest?.done;
    if (latest !== this.latest) await this.settled();
  }
}
