/** More than the library holds. Only lettering, which is made to order, could fill it. */
const MOST_KEPT = 2000;

/** Keeps what has loaded, since even a cached `import()` costs more than reading a prompt. A failure is not kept. */
export function remembered<Key, Value>(load: (key: Key) => Promise<Value>): (key: Key) => Promise<Value> {
  const loaded = new Map<Key, Value>();
  return async (key) => {
    const value = loaded.get(key) ?? (await load(key));
    if (loaded.size < MOST_KEPT) loaded.set(key, value);
    return value;
  };
}
