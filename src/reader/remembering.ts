const MOST_REMEMBERED = 10_000;

/** Keeps what was worked out for each text, since words recur from prompt to prompt. Nothing is kept of a throw. */
export function remembering<Value, More = void>(
  find: (text: string, more: More) => Value,
): (text: string, more?: More) => Value {
  const found = new Map<string, Value>();
  return (text, more) => {
    const known = found.get(text);
    if (known !== undefined) return known;
    if (found.size > MOST_REMEMBERED) found.clear();
    return found.set(text, find(text, more!)).get(text)!;
  };
}
