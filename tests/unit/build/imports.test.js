import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parseSync } from 'rolldown/utils';
import { expect, test } from 'vitest';

function importsOf(path) {
  const { staticImports, staticExports } = parseSync(path, readFileSync(path, 'utf8')).module;
  return [...staticImports, ...staticExports.flatMap(({ entries }) => entries)]
    .flatMap(({ moduleRequest }) => moduleRequest?.value ?? [])
    .map((request) => join(dirname(path), request));
}

test('no two files import each other, even for types', () => {
  const paths = ['src', 'tools']
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((path) => join(folder, path)))
    .filter((path) => path.endsWith('.ts') && !path.includes('generated'));
  const imports = new Map(paths.map((path) => [path, importsOf(path)]));
  const pairs = paths.flatMap((path) =>
    imports
      .get(path)
      .filter((other) => path < other && imports.get(other)?.includes(path))
      .map((other) => [path, other]),
  );
  expect(imports.get(join('src', 'director.ts'))).not.toEqual([]);
  expect(pairs).toEqual([]);
});
