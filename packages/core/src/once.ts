interface Cache<Key, T> {
  has(key: Key): boolean;
  get(key: Key): T | undefined;
  set(key: Key, value: T): unknown;
}

/** The value of `key` in `cache`. It is computed if missing, and may be `undefined`. */
export function remembered<Key, T>(cache: Cache<Key, T>, key: Key, compute: (key: Key) => T): T {
  const known = cache.get(key);
  if (known !== undefined || cache.has(key)) return known as T;
  const value = compute(key);
  cache.set(key, value);
  return value;
}

/** Computes a value when it is first asked for. */
export function once<T>(compute: () => T): () => T {
  let result: { value: T } | undefined;
  return () => {
    result ??= { value: compute() };
    return result.value;
  };
}

/** Remembers a function of an object for as long as that object lives. */
export function oncePer<Key extends object, T>(compute: (key: Key) => T): (key: Key) => T {
  const results = new WeakMap<Key, T>();
  return (key) => remembered(results, key, compute);
}
