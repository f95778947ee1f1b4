/** Something that a strategy can get at, and the code that gets it: 'view.pcs[0].hp'. */
export interface Find {
  readonly path: string;
  readonly value: unknown;
  readonly holder: object;
  readonly key: string;
}

/** A getter may make a new object each time, so what has been seen cannot end a search. */
const DEEPEST = 6;

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;
const isCollection = (value: unknown) => value instanceof Map || value instanceof Set;
const isList = (value: object) => Array.isArray(value) || ArrayBuffer.isView(value);

/** Its own keys, and the getters and methods of its classes. */
function keysOf(object: object): string[] {
  if (isList(object)) return Object.keys(object);
  const keys = new Set<string>();
  for (let from = object; from !== null && from !== Object.prototype; from = Object.getPrototypeOf(from)) {
    for (const key of Object.getOwnPropertyNames(from)) if (key !== 'constructor') keys.add(key);
  }
  return [...keys];
}

/** All that `root` leads to by fields, getters and methods without arguments. It does not look inside `closed`. */
export function pry(root: unknown, name: string, closed: (object: object) => boolean = () => false): Find[] {
  const finds: Find[] = [];
  const seen = new Set<object>();
  const visit = (object: unknown, path: string, depth: number): void => {
    if (!isObject(object) || seen.has(object) || closed(object) || depth > DEEPEST) return;
    seen.add(object);
    const holder = isCollection(object) ? [...object] : object;
    for (const key of keysOf(holder)) {
      const find = open(holder, key, isList(holder) ? `${path}[${key}]` : `${path}.${key}`);
      if (!find) continue;
      finds.push(find);
      visit(find.value, find.path, depth + 1);
    }
  };
  visit(root, name, 0);
  return finds;
}

function open(holder: object, key: string, path: string): Find | undefined {
  try {
    const value: unknown = Reflect.get(holder, key);
    if (typeof value !== 'function') return { path, value, holder, key };
    return value.length === 0 ? { path: `${path}()`, value: value.call(holder), holder, key } : undefined;
  } catch {
    // A view may refuse a question.
    return undefined;
  }
}

/** `root` and every object that it leads to. */
export const objectsIn = (root: unknown): Set<object> =>
  new Set([root, ...pry(root, '').map(({ value }) => value)].filter(isObject));

/** Overwrites a find if it can, and returns what puts it back. */
export function deface({ holder, key, value }: Find): () => void {
  const before = Reflect.getOwnPropertyDescriptor(holder, key);
  const entries = isCollection(value) ? [...value.entries()] : [];
  if (isCollection(value)) value.clear();
  const wrong = typeof value === 'number' ? value + 1000 : typeof value === 'boolean' ? !value : undefined;
  const changed = Reflect.set(holder, key, wrong);
  return () => {
    for (const [name, item] of entries)
      value instanceof Map ? value.set(name, item) : (value as Set<unknown>).add(item);
    if (before && 'value' in before) Reflect.defineProperty(holder, key, before);
    // Without a field of its own by now, it was changed through a setter.
    else if (changed && (before || !Object.hasOwn(holder, key))) Reflect.set(holder, key, value);
    else if (changed) Reflect.deleteProperty(holder, key);
  };
}

export const isData = ({ value }: Find): boolean => !isObject(value);
