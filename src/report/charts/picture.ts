import type { TopLevelSpec } from 'vega-lite';
import { clamp } from '../../base/objects.js';
import { formatCount } from '../../base/words.js';
import type { Frame, Picture, PictureAxis, Shape } from '../../encounters/picture.js';
import { rounded } from '../format.js';
import { colourScale, TONES } from '../theme.js';
import { amount, type Layer, legendFor, OWN_KEYS, TIP } from './parts.js';

type Of<Kind> = Extract<Shape, { kind: Kind }>;

const WIDEST = 400;
const TALLEST = 440;
const NARROWEST = 120;
/** A narrower zone has no room for its name, which is still in its tooltip. */
const NAMED_ZONE_WIDTH = 48;
/** About the room that a letter of a zone's name takes, in pixels. */
const LETTER = { x: 6, y: 14 };
/** Markers of one tone share a colour, so each takes the next of its shapes. */
const MARKER_SHAPES = {
  good: ['triangle-up', 'triangle-right', 'circle'],
  bad: ['diamond', 'square', 'triangle-down'],
  grave: ['cross', 'triangle-left'],
};
/** Lines that run together are drawn up to this many pixels apart, and all within `FAN_WIDTH`. */
const FAN_STEP = 3;
const FAN_WIDTH = 24;
const FOES = 'The other side';

const LINE = { type: 'line', clip: true, strokeWidth: 2 } as const;
const DOT = { type: 'circle', size: 28, opacity: 1 } as const;

const spanOf = ({ domain }: PictureAxis) => Math.abs(domain[1] - domain[0]) || 1;
const namesOf = (shapes: readonly Shape[]) => [...new Set(shapes.map(({ name }) => name))];
const when = (round: number) => (round === 0 ? 'at the start' : `round ${round}`);

/** A frame's size in pixels, and its two position channels. A long, thin map is widened about its middle. */
export function layOut(frame: Frame) {
  const perFoot = Math.min(WIDEST / spanOf(frame.x), TALLEST / spanOf(frame.y));
  const fit = (axis: PictureAxis, free: number) => {
    const pixels = frame.toScale ? Math.max(NARROWEST, Math.round(perFoot * spanOf(axis))) : free;
    const margin = frame.toScale && pixels === NARROWEST ? (pixels / perFoot - spanOf(axis)) / 2 : 0;
    return { pixels, domain: [rounded(axis.domain[0] - margin), rounded(axis.domain[1] + margin)] };
  };
  const [across, up] = [fit(frame.x, WIDEST), fit(frame.y, Math.max(260, 18 * (frame.y.labels?.length ?? 0)))];
  const channel = (field: 'x' | 'y', domain: number[]) => {
    const { title, labels } = frame[field];
    // The names are looked up in a parameter, so that they never become part of an expression.
    const named = labels && {
      values: labels.map((_, i) => i),
      labelExpr: `${field}Labels[datum.value]`,
      labelOverlap: false,
      tickCount: labels.length,
    };
    const axis = {
      grid: !frame.toScale,
      ...(named ?? { tickMinStep: 1 }),
      ...(labels && field === 'x' && { labelAngle: -35 }),
    };
    const scale = { domain, nice: false, zero: false, ...(!frame.toScale && { padding: FAN_WIDTH / 2 + 4 }) };
    return { field, type: 'quantitative', title, scale, axis } as const;
  };
  const params = (['x', 'y'] as const).flatMap((field) => {
    const value = frame[field].labels;
    return value ? [{ name: `${field}Labels`, value }] : [];
  });
  const box = { width: across.pixels, height: up.pixels, view: { stroke: `${TONES.neutral}66` }, params };
  return { frame, box, perFoot, x: channel('x', across.domain), y: channel('y', up.domain) };
}

type Layout = ReturnType<typeof layOut>;

const rowOf = ({ name, round, y, ...shape }: Shape) => ({
  name,
  ...('x' in shape && { x: rounded(shape.x) }),
  y: rounded(y),
  tip: `${name}, ${when(round)}`,
});

/** Each name's last shape. */
const latest = <S extends Shape>(shapes: readonly S[]) => [...new Map(shapes.map((s) => [s.name, s])).values()];

/** A zone's name, moved in from the edge that would cut it. It has none once that would take it out of the zone. */
function zoneLabel(zone: Of<'zone'>, layout: Layout) {
  const inside = (axis: 'x' | 'y', pixels: number) => {
    const [{ domain }, margin] = [layout[axis].scale, pixels / 2 / layout.perFoot];
    return clamp(zone[axis], Math.min(...domain) + margin, Math.max(...domain) - margin);
  };
  const at = { x: inside('x', LETTER.x * zone.name.length), y: inside('y', LETTER.y) };
  return (at.x - zone.x) ** 2 + (at.y - zone.y) ** 2 < zone.radius ** 2 ? [rowOf({ ...zone, ...at })] : [];
}

function zoneLayers(zones: readonly Of<'zone'>[], layout: Layout): Layer[] {
  const { x, y, perFoot } = layout;
  // A symbol's size is the area of the square around it.
  const values = zones.map((zone) => ({ ...rowOf(zone), size: Math.round((2 * zone.radius * perFoot) ** 2) }));
  const paint = { fill: TONES.bad, fillOpacity: 0.16, stroke: TONES.bad, strokeWidth: 1, opacity: 1 };
  const size = { field: 'size', type: 'quantitative', scale: null } as const;
  const label = { type: 'text', style: 'muted', fontSize: 11, clip: true } as const;
  const names = zones.flatMap((zone) => zoneLabel(zone, layout));
  const labels = { data: { values: names }, mark: label, encoding: { x, y, text: { field: 'name' } } };
  return [
    { data: { values }, mark: { type: 'point', clip: true, ...paint }, encoding: { x, y, size, tooltip: TIP } },
    ...(zones.every(({ radius }) => 2 * radius * perFoot >= NAMED_ZONE_WIDTH) ? [labels] : []),
  ];
}

function levelLayers(levels: readonly Of<'line'>[], { y }: Layout): Layer[] {
  const data = { values: levels.map(rowOf) };
  return [
    { data, mark: { type: 'rule', style: 'muted', strokeDash: [5, 4] }, encoding: { y } },
    {
      data,
      mark: { type: 'text', style: 'muted', align: 'left', x: 4, dy: -8 },
      encoding: { y, text: { field: 'name' } },
    },
  ];
}

function stepLayers(steps: readonly Of<'step'>[], all: readonly Of<'step'>[], { frame, box, x, y }: Layout): Layer[] {
  if (all.length === 0) return [];
  const names = namesOf(all);
  const gap = frame.toScale ? 0 : (Math.min(FAN_STEP, FAN_WIDTH / names.length) * spanOf(frame.y)) / box.height;
  const values = steps.map((step, order) => {
    const { tip, ...row } = rowOf(step);
    const fanned = rounded(step.y + gap * ((names.length - 1) / 2 - names.indexOf(step.name)));
    const where = frame.y.labels?.[step.y] ?? formatCount(step.y);
    return { ...row, y: fanned, order, key: step.side ? FOES : step.name, tip: `${tip}\n${frame.y.title}: ${where}` };
  });
  const party = colourScale(namesOf(all.filter(({ side }) => !side)));
  const hasFoes = party.domain.length < names.length;
  const scale = hasFoes ? { domain: [...party.domain, FOES], range: [...party.range, TONES.neutral] } : party;
  const color = { field: 'key', type: 'nominal', scale, legend: null } as const;
  const legend = names.length > 1 ? { ...legendFor(scale.domain), orient: 'bottom' as const } : null;
  const path = { x, y, color, detail: { field: 'name' }, order: amount('order') };
  const foes = { field: 'key', equal: FOES };
  const dashed = { ...LINE, strokeWidth: 1.5, strokeDash: [5, 3] };
  const layer: Layer[] = [
    ...(hasFoes ? [{ transform: [{ filter: foes }], mark: dashed, encoding: path }] : []),
    { transform: [{ filter: { not: foes } }], mark: LINE, encoding: path },
    { mark: DOT, encoding: { x, y, color: { ...color, legend }, tooltip: TIP } },
  ];
  return [{ data: { values }, layer, resolve: OWN_KEYS }];
}

function markerLayers(markers: readonly Of<'marker'>[], all: readonly Of<'marker'>[], { x, y }: Layout): Layer[] {
  const kinds = latest(all);
  const domain = namesOf(kinds);
  const legend = { ...legendFor(domain), orient: 'bottom' } as const;
  const keyed = (range: string[]) => ({ field: 'name', type: 'nominal', scale: { domain, range }, legend }) as const;
  const fill = keyed(kinds.map(({ tone }) => TONES[tone]));
  const shapeOf = (kind: Of<'marker'>) => {
    const shapes = MARKER_SHAPES[kind.tone];
    return shapes[kinds.filter(({ tone }) => tone === kind.tone).indexOf(kind) % shapes.length];
  };
  const shape = keyed(kinds.map(shapeOf));
  return [
    {
      data: { values: markers.map(rowOf) },
      mark: { type: 'point', style: 'ink', size: 130, strokeWidth: 1, opacity: 1 },
      encoding: { x, y, fill, shape, tooltip: TIP },
    },
  ];
}

/** A trial or a map, as it stood at the end of `round`, or of the last. Axes and colours hold still from round to round. */
export function pictureChart(picture: Picture, { round = Number.POSITIVE_INFINITY } = {}): TopLevelSpec {
  const layout = layOut(picture);
  const all = <Kind extends Shape['kind']>(kind: Kind) => picture.shapes.filter((s): s is Of<Kind> => s.kind === kind);
  const soFar = <Kind extends Shape['kind']>(kind: Kind) => all(kind).filter((shape) => shape.round <= round);
  const axes: Layer = { data: { values: [] }, mark: 'point', encoding: { x: layout.x, y: layout.y } };
  const layer = [
    axes,
    ...(all('zone').length > 0 ? zoneLayers(latest(soFar('zone')), layout) : []),
    ...(all('line').length > 0 ? levelLayers(latest(soFar('line')), layout) : []),
    ...stepLayers(soFar('step'), all('step'), layout),
    ...(all('marker').length > 0 ? markerLayers(soFar('marker'), all('marker'), layout) : []),
  ];
  return { ...layout.box, layer, resolve: OWN_KEYS };
}
