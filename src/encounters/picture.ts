/** A drawing of a trial or of a map, as plain data. The report and the web page turn it into a chart. */
export interface Picture {
  readonly x: PictureAxis;
  readonly y: PictureAxis;
  /** Both axes are in feet, and a circle must look round. */
  readonly toScale?: boolean;
  readonly shapes: readonly Shape[];
}

export interface PictureAxis {
  readonly title: string;
  /** From the left, or from the bottom. */
  readonly domain: readonly [number, number];
  /** Names for the whole numbers from 0, such as a chase's sections. */
  readonly labels?: readonly string[];
}

/**
 * - `step`: the next point on the line called `name`. Lines of the 'foe' side are drawn apart from the party's.
 * - `zone`: where the circle called `name` is from this round on.
 * - `marker`: something that happened at a point.
 * - `line`: a level on the y axis, such as the herd's front.
 */
export type Shape = { readonly round: number; readonly name: string; readonly y: number } & (
  | { readonly kind: 'step'; readonly x: number; readonly side?: 'foe' }
  | { readonly kind: 'zone'; readonly x: number; readonly radius: number }
  | { readonly kind: 'marker'; readonly x: number; readonly tone: 'good' | 'bad' | 'grave' }
  | { readonly kind: 'line' }
);

export type Frame = Omit<Picture, 'shapes'>;

/** Shapes in their frame. A chart's axes grow to hold them all; a map, or an axis with labels, keeps its size. */
export function pictureOf(frame: Frame, shapes: readonly Shape[]): Picture {
  const grown = (axis: PictureAxis, values: readonly number[]): PictureAxis => {
    const [first, last] = axis.domain;
    if (frame.toScale || axis.labels || first >= last) return axis;
    const least = values.reduce((least, value) => Math.min(least, value), first);
    return { ...axis, domain: [least, values.reduce((most, value) => Math.max(most, value), last)] };
  };
  const across = shapes.flatMap((shape) => (shape.kind === 'line' ? [] : shape.x));
  const up = shapes.map(({ y }) => y);
  return { ...frame, x: grown(frame.x, across), y: grown(frame.y, up), shapes };
}
