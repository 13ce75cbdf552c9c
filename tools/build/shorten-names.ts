import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { minifySync, parseSync, Visitor } from 'rolldown/utils';

/** Only a name in camel case or with a leading underscore: a plain word may be a key that data picks. */
const COINED = /^(_[a-z]|[a-z]+[A-Z][a-z])/;
/** The methods of WebGL's extensions, not all of which TypeScript knows. */
const EXTENSION = /(EXT|WEBGL|OES|OVR|KHR|ANGLE)$/;

const folderOf = (name: string): string => dirname(fileURLToPath(import.meta.resolve(name)));

const wordsOf = (text: string): string[] => text.match(/\w+/g) ?? [];

const wordsIn = (folder: string, wanted: RegExp): string[] =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => wanted.test(path.replaceAll('\\', '/')))
    .flatMap((path) => [...new Set(wordsOf(readFileSync(join(folder, path), 'utf8')))]);

/** Among them are the shaders' uniforms. */
function quotedIn(code: string): string[] {
  const strings: string[] = [];
  new Visitor({
    Literal: ({ value }) => void (typeof value === 'string' && strings.push(value)),
    TemplateElement: ({ value }) => void strings.push(value.raw),
  }).visit(parseSync('bundle.js', code).program);
  return strings.flatMap(wordsOf);
}

/**
 * Shortens the names of the members that only the stage's bundle can know. It keeps any name
 * that the browser has, that a string holds, or that Comlink or our source outside the stage says, as in a message.
 */
export function shortenNames(code: string): string {
  const reserved = [
    ...wordsIn(folderOf('typescript'), /^lib\..*\.d\.ts$/),
    ...wordsIn(folderOf('comlink'), /^comlink\.js$/),
    ...wordsIn('src', /^(?!stage\/).*\.ts$/),
    ...quotedIn(code),
  ];
  const mangleProps = { include: COINED, exclude: EXTENSION, reserved: [...new Set(reserved)] };
  return minifySync('bundle.js', code, { mangle: false, compress: false, mangleProps }).code;
}
