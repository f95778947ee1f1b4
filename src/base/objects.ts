export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export type DeepPartial<T> = T extends readonly unknown[] ? T : { [K in keyof T]?: DeepPartial<T[K]> };
export type DeepReadonly<T> = { readonly [K in keyof T]: DeepReadonly<T[K]> };

/** `patch` over `base`: objects merge key by key, and anything else, a list too, replaces. Neither is changed. */
export function mergeDeep(base: unknown, patch: unknown): unknown {
  if (patch === undefined) return base;
  if (!isRecord(base) || !isRecord(patch)) return patch;
  const patched = Object.entries(patch).map(([key, value]) => [
    key,
    mergeDeep(Object.hasOwn(base, key) ? base[key] : undefined, value),
  ]);
  return { ...base, ...Object.fromEntries(patched) };
}

export const valueAt = (root: unknown, path: readonly PropertyKey[]): unknown =>
  path.reduce((node, key) => (Object.hasOwn(Object(node), key) ? Reflect.get(Object(node), key) : undefined), root);

/** A copy of `root` with `value` at `path`. A step that meets a list is an index into it. */
export function withValueAt(root: unknown, path: readonly string[], value: unknown): unknown {
  if (path.length === 0) return value;
  const [key, ...rest] = path;
  const child = withValueAt(valueAt(root, [key]), rest, value);
  if (Array.isArray(root)) return root.map((item, index) => (String(index) === key ? child : item));
  return { ...(isRecord(root) ? root : {}), [key]: child };
}

export function deepFreeze<T>(value: T): T {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value)) {
    Object.values(Object.freeze(value)).forEach(deepFreeze);
  }
  return value;
}

export const recordOf = <Key extends string, Value>(keys: readonly Key[], valueFor: (key: Key) => Value) =>
  Object.fromEntries(keys.map((key) => [key, valueFor(key)])) as Record<Key, Value>;

export const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0);

export const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(value, most));

/** The first of the items with the highest score. There must be at least one. */
export const highest = <T>(items: readonly T[], score: (item: T) => number): T =>
  items.reduce((best, item) => (score(item) > score(best) ? item : best));
