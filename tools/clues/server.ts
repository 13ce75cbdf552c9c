import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { peerDependencies } from '../../package.json';
import config from '../../src/clues/server/wrangler.json';

// The same folder from this file and from its bundle, which is in that folder.
const BUILT = resolve(fileURLToPath(import.meta.url), '../../../build/server');

export interface CluesServerOptions {
  /** Left out, a free one. */
  port?: number;
  host?: string;
  /** The folder that keeps rooms and profiles. */
  data?: string;
  /** Multiplies the limits on each address's requests, for a load test whose players all share one. */
  rateScale?: number;
}

export interface CluesServer {
  origin: string;
  /** Ends the runtime with SIGKILL: nothing is flushed, because everything acknowledged is already stored. */
  close(): Promise<void>;
}

async function importMiniflare() {
  try {
    return await import('miniflare');
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code !== 'ERR_MODULE_NOT_FOUND') throw cause;
    const install = `npm install miniflare@${peerDependencies.miniflare}`;
    throw new Error(
      `The Three Clues server runs on miniflare. Install it beside prompt-flicks:\n\n  ${install}\n`,
      {
        cause,
      },
    );
  }
}

/** Runs the built Worker on workerd, with the bindings that Wrangler would give it. */
export async function startCluesServer(options: CluesServerOptions = {}): Promise<CluesServer> {
  const { port = 0, host = '127.0.0.1', data = '.data/three-clues', rateScale = 1 } = options;
  const { Miniflare } = await importMiniflare();
  const miniflare = new Miniflare({
    host,
    port,
    cf: false,
    durableObjectsPersist: resolve(data),
    name: config.name,
    modules: [{ type: 'ESModule', path: resolve(BUILT, config.main) }],
    modulesRoot: BUILT,
    compatibilityDate: config.compatibility_date,
    assets: { directory: resolve(BUILT, config.assets.directory), routerConfig: { has_user_worker: true } },
    durableObjects: Object.fromEntries(
      config.durable_objects.bindings.map(({ name, class_name }) => [
        name,
        { className: class_name, useSQLite: true },
      ]),
    ),
    ratelimits: Object.fromEntries(
      config.ratelimits.map(({ name, simple }) => [
        name,
        { simple: { ...simple, limit: simple.limit * rateScale } },
      ]),
    ),
  });
  return { origin: (await miniflare.ready).origin, close: () => miniflare.dispose() };
}
