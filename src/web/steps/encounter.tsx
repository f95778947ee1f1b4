import { builtins } from '../../builtins.js';
import { tellFault } from '../state/notice.js';
import { edit, plan } from '../state/store.js';
import { withEncounter } from '../state/work.js';

export function EncounterStep() {
  const { encounter } = plan.value.study;
  return (
    <>
      <fieldset class="cards">
        <legend class="unseen">Encounter</legend>
        {builtins.encounters.map(({ name, title, summary }) => (
          <label key={name} class="card">
            <input
              type="radio"
              name="encounter"
              checked={name === encounter.name}
              onChange={() => edit((work) => withEncounter(work, name)).then(tellFault)}
            />
            <strong>{title}</strong>
            <span>{summary}</span>
          </label>
        ))}
      </fieldset>
      <h3>The rules in brief</h3>
      <div class="prose">
        {encounter.brief?.map((paragraph) => (
          <p key={paragraph}>{paragraph}</p>
        ))}
      </div>
    </>
  );
}
