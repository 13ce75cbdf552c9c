import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { delimiter } from 'node:path';
import { promisify } from 'node:util';
import which from 'which';

/** Debian keeps servers in /usr/sbin, which only root has on its PATH. */
const PATH = `${process.env.PATH}${delimiter}/usr/sbin`;

/** As a user's shell has it: without what npm and Vitest add, which would change how other builds behave. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(NODE_ENV|VITEST.*|npm_(package|lifecycle)_.*|npm_config_local_prefix)$/.test(name),
  ),
);

/** The path of a program. If it is missing, the error says which Debian packages to install. */
export function findProgram(name, packages) {
  const path = which.sync(name, { path: PATH, nothrow: true });
  if (path) return path;
  throw new Error(`${name} was not found. On Debian, run: sudo apt-get install ${packages}`);
}

/** Runs a program to its end, and resolves with what it printed. */
export async function run(cwd, program, ...args) {
  try {
    return (await promisify(execFile)(program, args, { cwd, env, maxBuffer: Infinity })).stdout;
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout ?? ''}`, { cause: error });
  }
}

/** Starts a program. `stop()` also ends whatever it started. */
export function launch(program, args, options) {
  const child = spawn(program, args, { ...options, env: { ...env, ...options.env }, detached: true });
  const exited = once(child, 'exit');
  const kill = () => child.exitCode === null && !child.signalCode && process.kill(-child.pid);
  process.once('exit', kill);
  const stop = async () => {
    kill();
    await exited;
  };
  return { child, exited, stop };
}

/** Starts a server, and waits until it prints something that matches `ready`. Resolves with `{ match, stop }`. */
export function startProgram(program, args, { ready, ...options }) {
  const { child, exited, stop } = launch(program, args, options);
  let output = '';
  return new Promise((resolve, reject) => {
    const read = (text) => {
      output += text;
      if (ready.test(output)) resolve({ match: ready.exec(output), stop });
    };
    child.stdout.on('data', read);
    child.stderr.on('data', read);
    exited.then(() => reject(new Error(`${program} ended before it was ready:\n${output}`)), reject);
  });
}
