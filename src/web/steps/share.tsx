import { useRef, useState } from 'preact/hooks';
import { mainCell, type Results } from '../../analysis/results.js';
import { sheetOf } from '../../analysis/sheet.js';
import { messageOf } from '../../base/errors.js';
import { resultsCsv } from '../../report/csv.js';
import { Button, FileButton } from '../controls/button.js';
import { Fault, Field } from '../controls/field.js';
import { Fold } from '../controls/fold.js';
import { NumberField, TextField } from '../controls/typed.js';
import { download } from '../download.js';
import { useAnswer } from '../play/use-answer.js';
import { painter } from '../play/workers.js';
import { openConfig } from '../state/files.js';
import { fragmentOf, holdsWork } from '../state/link.js';
import { tell } from '../state/notice.js';
import { results } from '../state/odds.js';
import { edit, plan, work } from '../state/store.js';
import { configOf, EXAMPLE, withSetup } from '../state/work.js';

function GmSheet() {
  const frame = useRef<HTMLIFrameElement>(null);
  const [played] = results.value?.studies ?? [];
  const { value: html, fault } = useAnswer(
    async (signal) =>
      played &&
      painter.ask('sheet', sheetOf(plan.value.study, [...new Set([mainCell(played), ...played.cells])]), signal),
    [played],
  );
  return (
    <div class="gm-sheet">
      <div class="preview" inert>
        {html && <iframe ref={frame} title="The GM sheet" srcdoc={html} />}
      </div>
      <div>
        <h3>The GM sheet</h3>
        <p class="hint">One page to run it from: the DCs, the steps of a round, the trackers, and this party's odds.</p>
        <Fault fault={fault} />
        <Button
          look="primary"
          icon="print"
          label="Print the GM sheet"
          spent={!html}
          onClick={() => frame.current?.contentWindow?.print()}
        />
      </div>
    </div>
  );
}

function Link() {
  const link = location.href.split('#')[0] + fragmentOf(work.value);
  const copy = () =>
    Promise.resolve()
      .then(() => navigator.clipboard.writeText(link))
      .then(
        () => tell({ done: 'The link is copied.' }),
        () => tell({ fault: 'This browser would not copy it. Select the link and copy it yourself.' }),
      );
  return (
    <>
      <h3>A link</h3>
      <p class="hint">
        It holds the whole set-up, and opening it never overwrites anyone's work.
        {location.protocol === 'file:' &&
          ' This page is a file on your device, so others paste the link into their own copy, under “Open a link or a config”.'}
      </p>
      <div class="joined">
        <input
          type="text"
          readOnly
          aria-label="Link to this set-up"
          value={link}
          onFocus={(event) => event.currentTarget.select()}
        />
        <Button label="Copy" onClick={copy} />
      </div>
    </>
  );
}

function Downloads() {
  const [busy, setBusy] = useState(false);
  const { setup } = plan.value;
  const name = `outrun-${setup.encounter}`;
  const ofResults = (label: string, ending: string, content: (results: Results) => BlobPart | Promise<BlobPart>) => {
    const save = async () => {
      setBusy(true);
      try {
        if (results.value) download(name + ending, await content(results.value));
      } catch (error) {
        tell({ fault: messageOf(error) });
      }
      setBusy(false);
    };
    return <Button icon="download" label={label} spent={busy || !results.value} onClick={save} />;
  };
  const saveConfig = () => download(`${name}.json`, `${JSON.stringify(configOf(setup), null, 2)}\n`);
  return (
    <>
      <h3>Downloads</h3>
      <p class="hint">
        The command line plays the config to the same numbers: <code>outrun run --config {name}.json</code>
      </p>
      <div class="buttons">
        {ofResults('Results (CSV)', '.csv', resultsCsv)}
        {ofResults('Charts and report (ZIP)', '-charts.zip', (results) => painter.ask('zippedReport', results))}
        <Button icon="download" label="Config (JSON)" onClick={saveConfig} />
      </div>
    </>
  );
}

function Open() {
  const [fault, setFault] = useState<string>();
  const open = (event: SubmitEvent) => {
    event.preventDefault();
    const link = String(new FormData(event.currentTarget as HTMLFormElement).get('link')).replace(/\s/g, '');
    setFault(holdsWork(link) ? undefined : 'That is not a link to a set-up: it has no “#setup=” in it.');
    if (holdsWork(link)) location.hash = link.slice(link.indexOf('#'));
  };
  return (
    <form class="tiles open" onSubmit={open}>
      <Field kind="text" label="Paste a link" fault={fault}>
        {(control) => (
          <div class="joined">
            <input type="text" name="link" autocomplete="off" {...control} />
            <button type="submit" class="button plain-look">
              Open
            </button>
          </div>
        )}
      </Field>
      <FileButton label="Open a config" accept=".json,.yaml,.yml" onFiles={([file]) => openConfig(file)} />
    </form>
  );
}

function Dice() {
  const { seed, trials } = plan.value.setup;
  return (
    <div class="rows">
      <NumberField
        label="Nights for each strategy"
        hint="More take longer, and narrow the intervals."
        value={trials}
        commit={(trials = EXAMPLE.setup.trials, gesture) => edit((work) => withSetup(work, { trials }), gesture)}
      />
      <TextField
        label="Seed"
        hint="The same seed always rolls the same dice."
        value={seed}
        commit={(seed = EXAMPLE.setup.seed, gesture) => edit((work) => withSetup(work, { seed }), gesture)}
      />
    </div>
  );
}

const startOver = () =>
  edit(() => EXAMPLE).then(() => tell({ done: 'Back to the example. Undo brings back what you had.' }));

export const ShareStep = () => (
  <div class="share">
    <GmSheet />
    <Link />
    <Downloads />
    <div class="folds">
      <Fold title="Open a link or a config">
        <Open />
      </Fold>
      <Fold title="How many nights, and the seed">
        <Dice />
      </Fold>
    </div>
    <Button label="Start over" onClick={startOver} />
  </div>
);
