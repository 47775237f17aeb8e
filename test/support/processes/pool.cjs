// Starts the built `linkfold` command, in a new process or in one that has run it before: see host.cjs.
const { spawn } = require('node:child_process');
const { join } = require('node:path');
const { MAIN, readEndMark } = require('./protocol.cjs');

/** A test's process ends before V8's optimiser and helper threads have repaid the processor time that they take. */
const QUICK_START = [
  '--require',
  join(__dirname, 'compile-cache.cjs'),
  '--min-semi-space-size=16',
  '--initial-old-space-size=200',
  '--no-turbo-inlining',
  '--single-threaded-gc',
];
const MAX_IDLE = 5;
const STREAMS = ['stdout', 'stderr'];

const idle = [];

function spawnNode(args, options) {
  const child = spawn(process.execPath, [...QUICK_START, ...args], options);
  for (const name of STREAMS) child[name].setEncoding('utf8');
  return child;
}

/** Gives a run's output as it comes, and its end. `onFinish` is called if its process lives on. */
function follow(child, onFinish) {
  const output = { stdout: '', stderr: '' };
  let isDying = false;
  const run = {
    pid: child.pid,
    killed: false,
    hasEnded: false,
    kill(signal = 'SIGTERM') {
      if (run.hasEnded) return false;
      isDying ||= signal === 'SIGKILL';
      return (run.killed = child.kill(signal));
    },
  };
  const ended = new Promise((resolve) => {
    const end = (code) => {
      run.hasEnded = true;
      child.off('close', end);
      resolve({ code, ...output });
    };
    child.on('close', end);

    let openStreams = STREAMS.length;
    for (const name of STREAMS) {
      child[name].on('data', function read(text) {
        let code;
        [output[name], code] = readEndMark(output[name] + text);
        if (code === undefined) return;
        child[name].off('data', read);
        if (--openStreams > 0) return;
        if (!isDying) onFinish();
        end(code);
      });
    }
  });
  return { child: run, output, ended };
}

exports.runInNewProcess = (args, env, cwd) => follow(spawnNode([MAIN, ...args], { env, cwd }));

exports.runInHost = (args, env, cwd) => {
  const child =
    idle.pop() ?? spawnNode([join(__dirname, 'host.cjs')], { env, stdio: ['ignore', 'pipe', 'pipe', 'ipc'] });
  const handles = [child, child.channel, child.stdout, child.stderr];
  for (const handle of handles) handle.ref();
  child.send({ args, env, cwd });

  return follow(child, () => {
    if (idle.length === MAX_IDLE) return void child.kill('SIGKILL');
    // An idle host does not keep the tests from ending, and it ends with them.
    for (const handle of handles) handle.unref();
    idle.push(child);
  });
};
