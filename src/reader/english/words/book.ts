import type { Files } from '../../../library/load.ts';

/** Data in pages, each of which is fetched once, when it is first wanted, and handed to `learn`. */
export class Book<Page> {
  private readonly pages: Files<Page>;
  private readonly learn: (page: Page) => void;
  private readonly unread: Set<string>;

  constructor(pages: Files<Page>, learn: (page: Page) => void) {
    this.pages = pages;
    this.learn = learn;
    this.unread = new Set(Object.keys(pages));
  }

  lacks(name: string): boolean {
    return this.unread.has(name);
  }

  /** Fetches the pages of these names, or all of them. A name that no page has is passed over. */
  async open(names: Iterable<string> = this.unread): Promise<void> {
    const fetches = [...new Set(names)]
      .filter((name) => this.lacks(name))
      .map(async (name) => {
        const page = (await this.pages[name]!()).default;
        // Two prompts can wait for one page.
        if (this.unread.delete(name)) this.learn(page);
      });
    await Promise.all(fetches);
  }
}
