import { extname } from 'node:path';
import { listen, site } from '../../tools/serve.js';

const TYPES = { '.js': 'text/javascript', '.css': 'text/css', '.json': 'application/json' };

/** A whole document round `body`. */
export const documentOf = (body) =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><title>Test</title>` +
  `<meta name="viewport" content="width=device-width"><body>${body}`;

/**
 * Serves the demo, `/dist/` (to any origin, as a CDN would) and a test's own pages, on loopback.
 * `requests` lists the paths asked for; while `refuse` is a RegExp, the paths that match it fail.
 */
export async function startServer() {
  const pages = new Map([['/favicon.ico', { content: '', headers: {} }]]);
  const server = {
    requests: [],
    refuse: undefined,
    /** Serves `content` as it is, and returns its URL. */
    file(path, content, headers = {}) {
      pages.set(path, { content, headers });
      return server.origin + path;
    },
    /** Serves a new page with this body, and returns its URL. */
    page: (body, headers) => server.file(`/page-${pages.size}.html`, documentOf(body), headers),
  };
  const own = (request, response, next) => {
    const [path] = request.url.split('?');
    server.requests.push(path);
    response.setHeader('Access-Control-Allow-Origin', '*');
    if (server.refuse?.test(path)) return response.writeHead(503).end();
    const page = pages.get(path);
    if (!page) return next();
    response.writeHead(200, { 'Content-Type': TYPES[extname(path)] ?? 'text/html', ...page.headers });
    response.end(page.content);
  };
  return Object.assign(server, await listen([own, ...site()]));
}
