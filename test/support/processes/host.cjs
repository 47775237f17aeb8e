// Runs `linkfold` again and again in one process, so that its modules are loaded and optimised only once.
// Each run gets its own arguments, settings and folder. It ends as a process would, when nothing keeps the
// event loop alive.
const { MAIN, endMark } = require('./protocol.cjs');

const SIGNALS = ['SIGINT', 'SIGTERM'];

// After a failure, main.ts exits in case it has left something open. If it has not, this process can stay.
const { exit } = process;
let forcedExit;
process.exit = (code) => (code === undefined ? void (forcedExit = setTimeout(exit, 500).unref()) : exit(code));

function onSignals(listener) {
  for (const signal of SIGNALS) {
    process.removeAllListeners(signal);
    if (listener) process.on(signal, listener);
  }
}

function run({ args, env, cwd }) {
  onSignals(undefined);
  for (const name of Object.keys(process.env)) delete process.env[name];
  Object.assign(process.env, env);
  process.argv = [process.execPath, MAIN, ...args];
  process.chdir(cwd);
  process.once('beforeExit', finish);
  require(MAIN);
}

function finish(code) {
  clearTimeout(forcedExit);
  process.exitCode = undefined;
  delete require.cache[MAIN];
  // A signal may still be on its way to the run that has ended.
  onSignals(() => undefined);
  process.once('message', run);
  for (const stream of [process.stdout, process.stderr]) stream.write(endMark(code));
}

process.once('message', run);
