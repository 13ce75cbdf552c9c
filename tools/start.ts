// Serves the demo on the built files, with the Three Clues server beside it. Both listen on loopback only.
import { startCluesServer } from './clues/server.ts';
import { listen, site, type Handler } from './serve.js';

const DEMO_PORT = Number(process.env.PORT ?? 5173);
/** Browsers keep a player's daily pass by the server's address, so it should not change from run to run. */
const CLUES_PORT = 8787;

/** Another program may have the usual port. */
async function onFreePort<Server>(usual: number, start: (port: number) => Promise<Server>): Promise<Server> {
  try {
    return await start(usual);
  } catch (error) {
    if (!['EADDRINUSE', 'ERR_ADDRESS_IN_USE'].includes((error as NodeJS.ErrnoException).code ?? ''))
      throw error;
    return start(0);
  }
}

const clues = await onFreePort(CLUES_PORT, (port) => startCluesServer({ port }));

const cluesAddress: Handler = (request, response, next) => {
  if (request.url !== '/three-clues-server.json') return next();
  response.setHeader('Content-Type', 'application/json').end(JSON.stringify({ server: clues.origin }));
};

const demo = await onFreePort(DEMO_PORT, (port) => listen([cluesAddress, ...site()], port));
console.log(`Prompt Flicks: ${demo.origin}/\nThree Clues server: ${clues.origin}/\nPress Ctrl+C to stop.`);
