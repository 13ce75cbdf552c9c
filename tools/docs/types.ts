import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import ts from 'typescript';

const PUBLIC_TYPES = 'src/elements/public-types.ts';

const parse = (path: string): ts.SourceFile =>
  ts.createSourceFile(path, readFileSync(path, 'utf8'), ts.ScriptTarget.ES2022, true);

/** An interface, after those of its own file that it extends. */
function withBases(name: string, file: ts.SourceFile): ts.InterfaceDeclaration[] {
  const found = file.statements.filter(ts.isInterfaceDeclaration).find((each) => each.name.text === name);
  if (!found) return [];
  const bases = found.heritageClauses?.flatMap(({ types }) => types) ?? [];
  return [...bases.flatMap(({ expression }) => withBases(expression.getText(), file)), found];
}

/** The source of the interfaces that the package exports. The manifest has only their names. */
export function publicInterfaces(): string {
  const declarations = parse(PUBLIC_TYPES)
    .statements.filter(ts.isExportDeclaration)
    .flatMap(({ exportClause, moduleSpecifier }) => {
      const file = parse(posix.join(PUBLIC_TYPES, '..', (moduleSpecifier as ts.StringLiteral).text));
      return (exportClause as ts.NamedExports).elements.flatMap(({ name }) => withBases(name.text, file));
    });
  return [...new Set(declarations)]
    .map((each) =>
      each
        .getFullText()
        .trim()
        .replace(/^export /m, ''),
    )
    .join('\n\n');
}
