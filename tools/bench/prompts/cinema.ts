import type { Screenplay } from '../../../src/screenplay/screenplay.ts';
import { launchBrowser } from '../../browser.js';
import { folder, listen } from '../../serve.js';

export interface Seen {
  thing: string;
  rect: { x: number; y: number; width: number; height: number };
}

/** What a prompt gave: its screenplay, and the cast members that `objects()` reports in its first frame. */
export interface Screening {
  screenplay: Screenplay;
  seen: Seen[];
}

export type Screen = (prompt: string) => Promise<Screening>;

interface Clip extends HTMLElement {
  screenplay: Screenplay;
  show(prompt: string): Promise<void>;
  objects(): Promise<Partial<Seen>[]>;
}

const PAGE = `<!doctype html><script type="module" src="/dist/prompt-flicks.js"></script>
<pf-clip plain quality="low" style="display:block;width:320px;height:180px;min-height:0"></pf-clip>`;

/** Runs `use` with a small `<pf-clip>` from the built files. Reduced motion keeps it paused. */
export async function inCinema<Result>(use: (screen: Screen) => Promise<Result>): Promise<Result> {
  const server = await listen([
    folder('/dist/', 'dist'),
    (_, response) => response.writeHead(200, { 'content-type': 'text/html' }).end(PAGE),
  ]);
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage({ reducedMotion: 'reduce' });
    await page.goto(server.origin);
    return await use((prompt) =>
      page.evaluate(async (text) => {
        const clip = document.querySelector('pf-clip') as unknown as Clip;
        await clip.show(text);
        return {
          screenplay: clip.screenplay,
          seen: (await clip.objects()).filter(({ thing }) => thing) as Seen[],
        };
      }, prompt),
    );
  } finally {
    await browser.close();
    await server.close();
  }
}
