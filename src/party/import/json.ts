import { isRecord, valueAt } from '../../base/objects.js';

/** Reads someone else's JSON by dotted paths. A field that is missing, or of another type, reads as empty. */
export class Json {
  constructor(readonly raw: unknown) {}

  /** The first of `paths` that holds something: a field often moves between versions of a format. */
  at(...paths: string[]): Json {
    const values = paths.map((path) => valueAt(this.raw, path.split('.')));
    return new Json(values.find((value) => value !== undefined && value !== null && value !== ''));
  }

  has(...paths: string[]): boolean {
    return this.at(...paths).raw !== undefined;
  }

  is(path: string): boolean {
    return Boolean(this.at(path).raw);
  }

  text(...paths: string[]): string {
    return this.at(...paths).toText();
  }

  number(...paths: string[]): number | undefined {
    const number = Number(this.text(...paths) || Number.NaN);
    return Number.isFinite(number) ? number : undefined;
  }

  /** The items of a list, or the values of an object. */
  list(...paths: string[]): Json[] {
    return this.at(...paths).toList();
  }

  toText(): string {
    return typeof this.raw === 'string' || typeof this.raw === 'number' ? String(this.raw).trim() : '';
  }

  toList(): Json[] {
    const items = Array.isArray(this.raw) || isRecord(this.raw) ? Object.values(this.raw) : [];
    return items.map((item) => new Json(item));
  }
}
