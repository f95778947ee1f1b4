import './styles/base.css';
import './styles/layout.css';
import './styles/forms.css';
import './styles/party.css';
import './styles/rules.css';
import './styles/steps.css';
import './styles/odds.css';
import { render } from 'preact';
import { App } from './app.js';
import { startSaving } from './state/saving.js';

await startSaving();
render(<App />, document.body);
