#!/usr/bin/env node
import { createRequire } from 'node:module';
import { Command, CommanderError } from 'commander';
import { OutrunError } from '../base/errors.js';
import { keepConsoleOffStdout } from '../node/inform.js';
import { tuneCompiler } from '../node/v8-flags.js';
import { addCheck, addDiff } from './check.js';
import { addDecisions } from './decisions.js';
import { addInit } from './init.js';
import { addList } from './list.js';
import { addMerge } from './merge.js';
import { addParty } from './party.js';
import { addReplay } from './replay.js';
import { addReport } from './report.js';
import { addRun } from './run.js';
import { addSheet } from './sheet.js';
import { inform } from './terminal.js';
import { addUi } from './ui.js';

const BAD_INPUT = 2;
const INTERRUPTED = 130;

keepConsoleOffStdout();
tuneCompiler();

const { version, description } = createRequire(import.meta.url)('outrun-sim/package.json');
const program = new Command('outrun').description(description).version(version).exitOverride();

// Each command loads what it needs when it runs, so that none pays for another's start-up.
addInit(program);
addParty(program);
addList(program);
addRun(program);
addMerge(program);
addReport(program);
addReplay(program);
addDecisions(program);
addSheet(program);
addCheck(program);
addDiff(program);
addUi(program);

// A reader that has gone, as in `outrun replay | head`, is no fault.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code === 'EPIPE') return;
    process.exitCode = BAD_INPUT;
    if (stream === process.stdout) inform(`The output could not be written: ${error.message}`);
  });
}

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : BAD_INPUT;
  } else if (error instanceof OutrunError) {
    inform(error.message);
    process.exitCode = BAD_INPUT;
  } else if (error instanceof Error && error.name === 'AbortError') {
    inform('Interrupted. The last reports are as they were.');
    process.exitCode = INTERRUPTED;
  } else {
    throw error;
  }
}
