import { useMemo, useRef, useState } from 'preact/hooks';
import { counted, listed } from '../../base/words.js';
import type { StoryEvent } from '../../dnd/story.js';
import type { Replay } from '../../engine/replay.js';
import { pictureChart } from '../../report/charts/picture.js';
import { Button } from '../controls/button.js';
import { Fault } from '../controls/field.js';
import { useAnswer } from '../play/use-answer.js';
import { night, typicalNight } from '../play/workers.js';
import { Plot } from '../plot.js';
import { worstTrial } from '../state/odds.js';
import { plan } from '../state/store.js';
import { labelOf } from '../words.js';

const KINDS = { typical: 'A typical night', disaster: 'A disaster', any: 'Any night' };
type Kind = keyof typeof KINDS;

function Told({ event: { kind, text, dice = [] } }: { event: StoryEvent }) {
  return (
    <li data-kind={kind}>
      {text}{' '}
      {dice.map(({ sides, face }, index) => (
        <span key={index} class="die">
          <small>d{sides}</small> {face}
        </span>
      ))}
    </li>
  );
}

function Ending({ replay: { outcome, rounds, damage, pcs } }: { replay: Replay }) {
  const { study, cell } = plan.value;
  const lost = pcs.filter((pc) => pc.lost).map(({ name }) => name);
  return (
    <p class="ending">
      <strong>
        {study.encounter.outcomes[outcome]} after {counted(rounds, 'round')}
      </strong>
      , playing {labelOf(cell.strategy.name)}. The party took {damage} damage and lost {listed(lost) || 'nobody'}.
    </p>
  );
}

function Night({ replay }: { replay: Replay }) {
  const { events, picture, rounds } = replay;
  const [at, setAt] = useState<{ replay: Replay; round: number }>();
  const round = at?.replay === replay ? at.round : Math.min(1, rounds);
  const ending = useRef<HTMLDivElement>(null);
  const goTo = (round: number) => {
    setAt({ replay, round });
    // Whoever has read to the foot of a long round starts the next at its top.
    ending.current?.scrollIntoView({ block: 'nearest' });
  };
  const spec = useMemo(() => picture && pictureChart(picture, { round }), [picture, round]);
  const words = round === 0 ? 'The start' : `Round ${round} of ${rounds}`;
  return (
    <>
      <div ref={ending}>
        <Ending replay={replay} />
      </div>
      <div class="rounds">
        <Button look="icon" icon="left" label="Previous round" spent={round === 0} onClick={() => goTo(round - 1)} />
        <input
          type="range"
          aria-label="Round"
          aria-valuetext={words}
          max={rounds}
          value={round}
          onInput={({ currentTarget }) => goTo(currentTarget.valueAsNumber)}
        />
        <Button label="Next round" icon="right" spent={round === rounds} onClick={() => goTo(round + 1)} />
      </div>
      <div class="night">
        {spec && <Plot chart={{ title: `The map. ${words}.`, spec }} />}
        <div aria-live="polite">
          <h3>{words}</h3>
          <ol class="events">
            {events.map((event, index) => event.round === round && <Told key={index} event={event} />)}
          </ol>
        </div>
      </div>
    </>
  );
}

export function NightsStep() {
  const { cell, study } = plan.value;
  const [kind, setKind] = useState<Kind>('typical');
  const [next, setNext] = useState(0);
  const trial = { typical: undefined, disaster: kind === 'disaster' ? worstTrial.value : 0, any: next }[kind];
  const { value, fault, stale } = useAnswer(
    async (signal) => {
      if (kind === 'typical') return typicalNight(cell, study.trials, signal);
      return trial === undefined ? undefined : night(cell, trial, signal);
    },
    [cell, kind, trial],
  );
  return (
    <>
      <div class="buttons">
        <fieldset class="segments">
          <legend class="unseen">Which night</legend>
          {Object.entries(KINDS).map(([name, label]) => (
            <label key={name}>
              <input
                type="radio"
                class="unseen"
                name="night"
                checked={name === kind}
                onChange={() => setKind(name as Kind)}
              />
              {label}
            </label>
          ))}
        </fieldset>
        {kind === 'any' && <Button label="Roll another" onClick={() => setNext(next + 1)} />}
      </div>
      {kind === 'disaster' && <p class="hint">The worst of {counted(study.trials, 'night')}.</p>}
      <Fault fault={fault} />
      {!fault && (value && !stale ? <Night replay={value} /> : <p class="waiting">Finding that night…</p>)}
    </>
  );
}
