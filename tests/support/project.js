import { unzipSync } from 'fflate';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { listen } from '../../tools/serve.js';
import { run } from './programs.js';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** `name@range` for one of our own tools, so that a user's project gets the version that we use. */
export const ours = (name) =>
  `${name}@${JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).devDependencies[name]}`;

/** The code blocks under a heading of one of the docs, so that a test runs what readers copy. */
export function snippetsOf(page, heading) {
  const sections = readFileSync(join(ROOT, 'docs', page), 'utf8').split(/^#+ /m);
  const section = sections.find((text) => text.startsWith(`${heading}\n`));
  if (!section) throw new Error(`docs/${page} has no heading "${heading}".`);
  return [...section.matchAll(/^```.+\n([^]*?)^```/gm)].map(([, snippet]) => snippet);
}

/** A user's folder, outside the checkout. */
export class Project {
  folder = mkdtempSync(join(tmpdir(), 'prompt-flicks-'));
  #servers = [];

  path = (name) => join(this.folder, name);
  run = (...command) => run(this.folder, ...command);

  write(files) {
    for (const [name, content] of Object.entries(files)) {
      mkdirSync(dirname(this.path(name)), { recursive: true });
      writeFileSync(this.path(name), content);
    }
  }

  /** Unzips the files to upload into a folder. */
  unzip(into) {
    const files = Object.entries(unzipSync(readFileSync(join(ROOT, 'build/prompt-flicks.zip'))));
    this.write(Object.fromEntries(files.map(([name, content]) => [join(into, name), content])));
  }

  /** Packs the checkout as it was last built, and resolves with the tarball's path. */
  async pack() {
    const printed = await run(ROOT, 'npm', 'pack', '--ignore-scripts', '--pack-destination', this.folder);
    return this.path(printed.trim().split('\n').at(-1));
  }

  async install(...packages) {
    await this.run('npm', 'init', '--yes');
    await this.run('npm', 'pkg', 'set', 'type=module');
    await this.run('npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', ...packages);
  }

  /** Serves a folder on loopback, and resolves with the origin. */
  async serve(name) {
    const server = await listen([sirv(this.path(name), { dev: true })]);
    this.#servers.push(server);
    return server.origin;
  }

  async remove() {
    await Promise.all(this.#servers.map((server) => server.close()));
    rmSync(this.folder, { recursive: true, force: true });
  }
}
