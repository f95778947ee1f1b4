import { useEffect, useRef } from 'preact/hooks';
import { Button } from './controls/button.js';
import { DropTarget, Masthead, Notices, Visiting } from './frame.js';
import { OddsAnnouncer, OddsBar, OddsPanel } from './odds/panel.js';
import { ReportStyles } from './plot.js';
import { tell } from './state/notice.js';
import { stepIndex } from './state/view.js';
import { ChartsStep } from './steps/charts.js';
import { EncounterStep } from './steps/encounter.js';
import { NightsStep } from './steps/nights.js';
import { PartyStep } from './steps/party.js';
import { RulesStep } from './steps/rules.js';
import { ShareStep } from './steps/share.js';
import { TargetStep } from './steps/target.js';

const STEPS = [
  { name: 'Scene', title: 'What are they running from?', Body: EncounterStep },
  { name: 'Party', title: 'Who is running?', lead: 'Class and level are enough.', Body: PartyStep },
  { name: 'Rules', title: 'How hard is it?', lead: 'The odds follow every change.', Body: RulesStep },
  { name: 'Odds', title: 'Behind the odds', Body: ChartsStep },
  { name: 'Target', title: 'How should it go?', lead: 'Name the odds, and get the DCs.', Body: TargetStep },
  { name: 'Replay', title: 'Watch a night play out', lead: 'Round by round, with every die.', Body: NightsStep },
  { name: 'Share', title: 'Take it to the table', Body: ShareStep },
];

const ODDS_STEP = STEPS.findIndex(({ Body }) => Body === ChartsStep);

function goTo(index: number): void {
  stepIndex.value = index;
  tell();
  scrollTo(0, 0);
}

const StepLinks = () => (
  <nav aria-label="Steps">
    {STEPS.map(({ name }, index) => (
      <button key={name} type="button" aria-current={index === stepIndex.value && 'step'} onClick={() => goTo(index)}>
        <span aria-hidden="true">{index + 1}</span>
        {name}
      </button>
    ))}
  </nav>
);

function Step() {
  const index = stepIndex.value;
  const { title, lead, Body } = STEPS[index];
  const next = STEPS.at(index + 1);
  const heading = useRef<HTMLHeadingElement>(null);
  const first = useRef(true);
  useEffect(() => {
    if (!first.current) heading.current?.focus({ preventScroll: true });
    first.current = false;
  }, [index]);
  return (
    <section class="step" aria-labelledby="step-title">
      <h2 id="step-title" ref={heading} tabIndex={-1}>
        {title}
      </h2>
      {lead && <p class="lead">{lead}</p>}
      <Body />
      {next && (
        <div class="onward">
          <Button look="primary" label={`Next: ${next.name}`} onClick={() => goTo(index + 1)} />
        </div>
      )}
    </section>
  );
}

export const App = () => (
  <div class={`app ${stepIndex.value === ODDS_STEP ? 'at-odds' : ''}`}>
    <ReportStyles />
    <Masthead>
      <StepLinks />
    </Masthead>
    <main>
      <Visiting />
      <Step />
      <OddsPanel />
      <OddsBar onOpen={() => goTo(ODDS_STEP)} />
      <OddsAnnouncer />
      <Notices />
      <DropTarget />
    </main>
  </div>
);
