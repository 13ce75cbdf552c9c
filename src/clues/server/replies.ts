import { FlicksError } from '../../screenplay/error.ts';
import { MAX_MESSAGE_BYTES } from '../rules/limits.ts';
import { PROTOCOL, type Refusal, type ServerMessage } from '../rules/wire.ts';

const STATUS: Record<string, number> = {
  malformed: 400,
  'bad-text': 400,
  'bad-code': 400,
  'not-found': 404,
  'no-room': 404,
  'too-large': 413,
  'too-fast': 429,
  'newer-data': 503,
  'server-error': 500,
};
const CONFLICT = 409;

export const tooLarge = (): FlicksError =>
  new FlicksError('too-large', `A message may be ${MAX_MESSAGE_BYTES} bytes at most.`);

/** What a player is told of an error. A fault of our own is logged, and its details stay here. */
export function refusalOf(error: unknown): Refusal {
  if (error instanceof FlicksError) return { code: error.code, message: error.message };
  console.error(error);
  return { code: 'server-error', message: 'The server had a problem. Try again.' };
}

// Any page may host the game. Credentials are sent explicitly, never as cookies, so no origin gains anything.
export const CORS = { 'access-control-allow-origin': '*', 'access-control-allow-headers': 'content-type' };

export const reply = (body: object, status = 200): Response =>
  Response.json(body, { status, headers: { ...CORS, 'cache-control': 'no-store' } });

/** The action's response, or its error as one. */
export async function answering(action: () => Response | Promise<Response>): Promise<Response> {
  try {
    return await action();
  } catch (thrown) {
    const error = refusalOf(thrown);
    return reply({ error }, STATUS[error.code] ?? CONFLICT);
  }
}

export function send(socket: WebSocket, message: ServerMessage): void {
  if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

export function end(socket: WebSocket, error: Refusal, id?: string): void {
  send(socket, { type: 'ended', error, id });
  socket.close(1000);
}

/** Opens a socket, and gives the server's end of it to `accept`. */
export function upgrade(accept: (socket: WebSocket) => void): Response {
  const { 0: client, 1: server } = new WebSocketPair();
  accept(server);
  return new Response(null, {
    status: 101,
    webSocket: client,
    headers: { 'sec-websocket-protocol': PROTOCOL },
  });
}
