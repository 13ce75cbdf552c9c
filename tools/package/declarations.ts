import { rm } from 'node:fs/promises';
import { posix } from 'node:path';
import { rollup } from 'rollup';
import { dts } from 'rollup-plugin-dts';
import ts from 'typescript';

const ENTRIES = ['prompt-flicks', 'director', 'three-clues', 'arcade'];
const UNBUNDLED = '.cache/declarations';

const { NonPublicAccessibilityModifier, Static } = ts.ModifierFlags;
const isPublic = (member: ts.ClassElement): boolean =>
  !(ts.getCombinedModifierFlags(member) & (NonPublicAccessibilityModifier | Static));

/** Leaves each element a plain `HTMLElement` with its public members, so that its users need not install Lit. */
const withoutLit: ts.TransformerFactory<ts.SourceFile | ts.Bundle> = (context) => (file) => {
  const visit = (node: ts.Node): ts.Node | undefined => {
    if (ts.isClassElement(node) && !isPublic(node)) return undefined;
    if (ts.isExpressionWithTypeArguments(node) && (node.expression as ts.Identifier).text === 'LitElement') {
      return ts.factory.createExpressionWithTypeArguments(ts.factory.createIdentifier('HTMLElement'), []);
    }
    return ts.visitEachChild(node, visit, context);
  };
  return ts.visitEachChild(file, visit, context);
};

function emitUnbundled(): void {
  const json: unknown = ts.readConfigFile('tsconfig.json', ts.sys.readFile).config;
  const { options } = ts.parseJsonConfigFileContent(json, ts.sys, '.');
  const entries = ENTRIES.map((name) => `src/${name}.ts`);
  const program = ts.createProgram(entries, {
    ...options,
    types: [],
    incremental: false,
    noEmit: false,
    noCheck: true,
    declaration: true,
    rootDir: 'src',
    outDir: UNBUNDLED,
  });
  // Emitting only the files that declarations import skips the stage and the library, which are most of the source.
  const reached = new Set(entries);
  for (const source of reached) {
    const write = (path: string, text: string): void => {
      ts.sys.writeFile(path, text);
      for (const { fileName } of ts.preProcessFile(text).importedFiles) {
        if (fileName.startsWith('.')) reached.add(posix.join(source, '..', fileName));
      }
    };
    program.emit(program.getSourceFile(source), write, undefined, true, { afterDeclarations: [withoutLit] });
  }
}

/** Writes each entry's declarations, with no more of the source's types than it reaches. */
export async function writeDeclarations(folder: string): Promise<void> {
  await rm(UNBUNDLED, { recursive: true, force: true });
  emitUnbundled();
  const bundle = await rollup({
    input: Object.fromEntries(ENTRIES.map((name) => [name, `${UNBUNDLED}/${name}.d.ts`])),
    plugins: [dts({ includeExternal: ['valibot'] })],
    // It warns of the imports that `withoutLit` leaves unused. `npm run check:package` checks the result.
    logLevel: 'silent',
    treeshake: { moduleSideEffects: 'no-external' },
  });
  await bundle.write({ dir: folder, chunkFileNames: 'chunks/[hash].d.ts', hoistTransitiveImports: false });
  await bundle.close();
}
