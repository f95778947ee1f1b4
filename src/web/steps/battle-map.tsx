import type { TargetedPointerEvent } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { sameValue } from '../../base/differences.js';
import { clamp } from '../../base/objects.js';
import type { Point } from '../../encounters/crossing/moves.js';
import { type CrossingRules, crossingFaults } from '../../encounters/crossing/settings.js';
import { Button } from '../controls/button.js';
import { Fault } from '../controls/field.js';
import { percent } from '../odds/figures.js';
import { useAnswer } from '../play/use-answer.js';
import { night } from '../play/workers.js';
import { setRule } from '../state/rules.js';
import { plan } from '../state/store.js';

export const BATTLE_POSITIONS = ['battles', 'positions'];

const SNAP_FEET = 5;
const FEET_A_KEY = 15;
const ARROWS: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: 1 },
  ArrowDown: { x: 0, y: -1 },
};

const snapped = (feet: number, most: number) => clamp(Math.round(feet / SNAP_FEET) * SNAP_FEET, 0, most);
/** A battle that a smaller map has left outside is drawn at the edge, where it can still be reached. */
const along = (feet: number, side: number) => percent(clamp(feet / side, 0, 1));

/** Where the battles of the first trial stand, as an example of a random map. */
function useRandomMap(): Point[] {
  const { cell } = plan.value;
  const rules = cell.rules as CrossingRules;
  const { map, battles } = rules;
  const { value } = useAnswer(
    async (signal) => (battles.positions ? undefined : night(cell, 0, signal)),
    [JSON.stringify([map, battles, cell.seed])],
  );
  const centres = (value?.picture?.shapes ?? []).flatMap((shape) =>
    shape.kind === 'zone' && shape.round === 0
      ? { x: snapped(shape.x, map.width), y: snapped(shape.y, map.length) }
      : [],
  );
  // A random battle may cover the start, and a fixed one may not.
  return centres.filter(
    (centre) => [...crossingFaults({ ...rules, battles: { ...battles, positions: [centre] } })].length === 0,
  );
}

/** The crossing's battles, to be moved by pointer or by keys. Moving one of a random map fixes them all. */
export function BattleMap() {
  const { map, battles } = plan.value.cell.rules as CrossingRules;
  const random = useRandomMap();
  const points = battles.positions ?? random;
  const [fault, setFault] = useState<string>();
  const [picked, setPicked] = useState<number>();
  const field = useRef<HTMLDivElement>(null);
  /** From the pointer to the centre of the battle that it holds. */
  const grip = useRef<Point | undefined>(undefined);

  const place = async (positions?: readonly Point[], gesture?: unknown) =>
    setFault(await setRule(BATTLE_POSITIONS, positions, gesture));
  const move = (index: number, x: number, y: number, gesture: unknown) => {
    const to = { x: snapped(x, map.width), y: snapped(y, map.length) };
    if (!sameValue(to, points[index])) place(points.with(index, to), gesture);
  };
  const remove = (index: number) => {
    setPicked(undefined);
    field.current?.focus();
    return place(points.toSpliced(index, 1));
  };
  const feetAt = ({ clientX, clientY }: PointerEvent): Point => {
    const { left, bottom, width, height } = (field.current as HTMLElement).getBoundingClientRect();
    return { x: ((clientX - left) / width) * map.width, y: ((bottom - clientY) / height) * map.length };
  };

  const handlers = (index: number, { x, y }: Point) => ({
    onFocus: () => setPicked(index),
    onPointerDown(event: TargetedPointerEvent<HTMLButtonElement>) {
      event.currentTarget.setPointerCapture(event.pointerId);
      grip.current = { x: x - feetAt(event).x, y: y - feetAt(event).y };
      setPicked(index);
    },
    onPointerMove(event: PointerEvent) {
      if (grip.current) move(index, feetAt(event).x + grip.current.x, feetAt(event).y + grip.current.y, grip.current);
    },
    onLostPointerCapture() {
      grip.current = undefined;
    },
    onKeyDown(event: KeyboardEvent) {
      const arrow = ARROWS[event.key];
      const feet = event.shiftKey ? SNAP_FEET : FEET_A_KEY;
      if (arrow) move(index, x + feet * arrow.x, y + feet * arrow.y, event.currentTarget);
      else if (event.key === 'Delete' || event.key === 'Backspace') remove(index);
      else return;
      event.preventDefault();
    },
  });

  const size = { width: percent((2 * battles.radius) / map.width), height: percent((2 * battles.radius) / map.length) };
  return (
    <section class="battle-map" aria-label="The map">
      <div>
        <p class="edge">Safety, {map.length} ft north</p>
        <div
          ref={field}
          tabIndex={-1}
          class={`battlefield ${battles.positions ? 'fixed' : 'random'}`}
          style={{
            '--shape': map.width / map.length,
            '--square': `${percent(30 / map.width)} ${percent(30 / map.length)}`,
          }}
        >
          {points.map((point, index) => (
            <button
              key={index}
              type="button"
              class={`battle ${index === picked ? 'picked' : ''}`}
              style={{ ...size, left: along(point.x, map.width), bottom: along(point.y, map.length) }}
              aria-label={`Battle ${index + 1}, ${point.x} ft east and ${point.y} ft north`}
              aria-describedby="map-help"
              {...handlers(index, point)}
            >
              {index + 1}
            </button>
          ))}
          <span class="start">Start</span>
        </div>
      </div>
      <div class="map-tools">
        <p id="map-help">
          <strong>{battles.positions ? 'Your own map.' : 'A random map each night, like this one.'}</strong>{' '}
          <span class="hint">
            Drag a battle{battles.positions ? '' : ' to lay out your own'}, or move it with the arrow keys.
          </span>
        </p>
        <Fault fault={fault} />
        <div class="buttons">
          <Button
            icon="plus"
            label="Add a battle"
            onClick={() => place([...points, { x: map.width / 2, y: map.length / 2 }])}
          />
          {picked !== undefined && picked < points.length && (
            <Button icon="close" label={`Remove battle ${picked + 1}`} onClick={() => remove(picked)} />
          )}
          <Button
            label={battles.positions ? 'Make them random' : 'Keep this map'}
            onClick={() => place(battles.positions ? undefined : points)}
          />
        </div>
      </div>
    </section>
  );
}
