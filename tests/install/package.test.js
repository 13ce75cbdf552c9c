import { cpSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { run } from '../support/programs.js';
import { ours, Project, ROOT, snippetsOf } from '../support/project.js';

let project, tarball;
beforeAll(async () => {
  project = new Project();
  tarball = await project.pack();
  await project.install(tarball, ours('typescript'), '@types/react@19', 'preact@10');
  cpSync(new URL('consumer', import.meta.url), project.folder, { recursive: true });
  project.write({ 'from-docs.ts': snippetsOf('install.md', 'TypeScript')[0] });
});
afterAll(() => project.remove());

test('publint has nothing to say', async () => {
  expect(await run(ROOT, 'npx', 'publint', 'run', tarball, '--strict')).toContain('All good');
});

test('Are The Types Wrong finds no problem for an ES module', async () => {
  await expect(run(ROOT, 'npx', 'attw', tarball, '--profile', 'esm-only')).resolves.toContain(
    'prompt-flicks',
  );
});

// Without skipLibCheck, so a declaration that needs a package which users lack is an error.
test.each([
  ['for Node resolution', '--module nodenext from-docs.ts elements.ts'],
  ['with React', '--module preserve --jsx react-jsx elements.ts react.tsx'],
  ['with Preact', '--module preserve --jsx react-jsx --jsxImportSource preact preact.tsx'],
])('a consumer compiles %s', async (_, args) => {
  expect(
    await project.run('npx', 'tsc', '--noEmit', '--strict', '--target', 'es2022', ...args.split(' ')),
  ).toBe('');
});
