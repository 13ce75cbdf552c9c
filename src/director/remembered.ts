/** Keeps what has loaded, since even a cached `import()` costs more than reading a prompt. A failure is not kept. */
export function remembered<Key, Value>(load: (key: Key) => Promise<Value>): (key: Key) => Promise<Value> {
  const loaded = new Map<Key, Value>();
  return async (key) => {
    if (!loaded.has(key)) loaded.set(key, await load(key));
    return loaded.get(key)!;
  };
}
