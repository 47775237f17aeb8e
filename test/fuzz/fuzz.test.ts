import { fork } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chanceFrom } from '../support/chance';
import { useEmbedded } from '../support/embedded';
import { IS_FULL } from '../support/full';
import { mutated } from './mutate';
import { SAMPLES } from './samples';

const CASES = IS_FULL ? 10_000 : 100;
/** The heap that an import gets in the server. */
const HEAP_MB = 112;
const PROCESSOR_MS = 2000;
const HUNG_AFTER_MS = 20_000;
const FAILURES = join(__dirname, '../../test-results/fuzz');

const { newFolder } = useEmbedded();
let child;
afterEach(() => child.kill());

function parse(parser, bytes) {
  if (!child?.connected || child.killed) {
    const options = { execArgv: [`--max-old-space-size=${HEAP_MB}`], serialization: 'advanced', silent: true } as const;
    child = fork(join(__dirname, 'parsers.cjs'), [newFolder()], options);
  }
  return new Promise<{ outcome; ms }>((resolve) => {
    const timer = setTimeout(() => child.kill('SIGKILL'), HUNG_AFTER_MS);
    const end = (result) => {
      clearTimeout(timer);
      child.removeAllListeners();
      resolve(result);
    };
    child.on('message', end).on('exit', (_, signal) => end({ outcome: `Ended by ${signal}`, ms: 0 }));
    child.send({ parser, bytes });
  });
}

test.each(Object.keys(SAMPLES))(
  'damaged %s are read or refused, within their time and memory',
  async (parser) => {
    const samples = SAMPLES[parser].inputs.map((input) => Buffer.from(input));
    for (const sample of samples) expect((await parse(parser, sample)).outcome).toBe('read');

    const { random } = chanceFrom(Number(process.env.TEST_SEED ?? 1));
    const failures = new Map();
    for (let index = 0; index < CASES; index++) {
      const bytes = mutated(samples[index % samples.length], random, SAMPLES[parser].maxBytes);
      const { outcome, ms } = await parse(parser, bytes);
      const problem = ms > PROCESSOR_MS ? `Took ${ms} ms` : /^(read|refused)$/.test(outcome) ? undefined : outcome;
      const place = problem?.match(/^ +at .*dist.*$/m)?.[0] ?? problem;
      if (!problem || failures.has(place)) continue;
      const file = join(FAILURES, `${parser}-${index}`);
      mkdirSync(FAILURES, { recursive: true });
      writeFileSync(file, bytes);
      failures.set(place, `${file}: ${problem}`);
    }
    expect([...failures.values()]).toEqual([]);
  },
  CASES * 100 + 60_000,
);
