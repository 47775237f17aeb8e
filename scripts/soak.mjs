// npm run soak -- --kills 1000 --seed 1 [--sharded]
// Kills servers and MongoDB primaries at random under work, and counts what was lost, doubled or late.
import { execFile } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { parseArgs, promisify } from 'node:util';
import { built } from './lib/built.mjs';
import { installAndBuild } from './lib/prepare.mjs';
import { seeded } from './lib/random.mjs';
import { audit } from './soak/audit.mjs';
import { auditBusiness, buy, newBusiness, promote, sendMailing } from './soak/business.mjs';
import { Client } from './soak/client.mjs';
import { askForReset, edit, joinList, newPage, scheduleSwitch, visit } from './soak/work.mjs';

/** Longer than a killed process can keep a lease or a job. */
const SETTLE_MS = 30_000;

const { values } = parseArgs({
  options: {
    kills: { type: 'string', default: '1000' },
    seed: { type: 'string', default: '1' },
    sharded: { type: 'boolean', default: false },
  },
});
const [kills, seed] = [Number(values.kills), Number(values.seed)];
if (![kills, seed].every((value) => Number.isInteger(value) && value > 0)) {
  console.error('--kills and --seed take a whole number above 0.');
  process.exit(2);
}
installAndBuild({ withDevTools: true });
const { newCluster } = await import('./soak/cluster.mjs');
const { startReceivers } = await import('./soak/receivers.mjs');

const folder = mkdtempSync(join(tmpdir(), 'linkfold-soak-'));
const receivers = await startReceivers({ greylists: true });
const cluster = await newCluster(folder, receivers.settings, values.sharded);
process.once('SIGINT', () => process.exit(130));

const killed = { servers: 0, primaries: 0 };
/** @type {string[]} */
const serverErrors = [];
let hasFailed = false;
const isOver = () => hasFailed || killed.servers + killed.primaries >= kills;

/** Each loop has a generator of its own, so its choices do not depend on the others' pace. */
const seeds = seeded(seed);
const newRandom = () => seeded(1 + Math.floor(seeds() * 1e9));
const newClient = () =>
  new Client({ urls: cluster.urls, random: newRandom(), onServerError: (what) => serverErrors.push(what) });

/**
 * @param {number} longestPauseMs
 * @param {(random: () => number) => Promise<unknown>} step
 */
async function repeat(longestPauseMs, step) {
  const random = newRandom();
  while (await setTimeout(random() * longestPauseMs).then(() => !isOver())) await step(random);
}

/**
 * @param {keyof typeof killed} kind
 * @param {import('./lib/member.mjs').Member[]} members
 */
async function kill(kind, members) {
  const dead = members.find(({ isRunning }) => !isRunning);
  if (dead) throw new Error(`A process ended by itself. See ${dead.how.log}`);
  killed[kind] += members.length;
  console.error(`${killed.servers} servers and ${killed.primaries} primaries killed`);
  await Promise.all(members.map((member) => member.kill().then(() => member.start())));
}

/** @param {() => number} random */
function killServers(random) {
  const draw = random();
  const one = cluster.servers.filter((_, index) => index === Number(draw < 0.55));
  return kill('servers', draw < 0.1 ? cluster.servers : one);
}

/** @param {() => number} random */
async function killPrimary(random) {
  const set = cluster.replicaSets[Math.floor(random() * cluster.replicaSets.length)];
  if (!set) return;
  await kill('primaries', [await set.primary()]);
  await set.wholeAgain();
}

/**
 * @param {import('./soak/work.mjs').Page[]} pages
 * @param {import('./soak/business.mjs').Business} business
 */
async function report(pages, business) {
  const { Settings } = built('backend/src/platform/settings.js');
  const { Logger } = built('backend/src/platform/logger.js');
  const { openInstallation } = built('backend/src/platform/installation.js');
  const stores = await openInstallation(new Settings(cluster.settings), new Logger('text'), { mayCreate: false });
  const { rows, repeats } = await audit(pages, receivers, stores.log);
  const ofBusiness = await auditBusiness(business, stores.log);
  Object.assign(rows, ofBusiness.rows);
  repeats.mails += ofBusiness.repeatedMails;
  await stores.close();
  const [program = '', ...args] = cluster.command;
  const replayAgrees = await promisify(execFile)(program, [...args, 'replay', '--verify'], {
    env: cluster.settings,
    cwd: folder,
  }).then(
    () => true,
    () => false,
  );

  console.log(
    `Seed ${seed}: ${killed.servers} servers and ${killed.primaries} primaries killed in ${Math.round(process.uptime() / 60)} minutes`,
  );
  console.table(rows);
  console.log(`Sent again: ${repeats.mails} mails, and ${repeats.messages} webhook messages`);
  console.log(`Answers with status 500: ${serverErrors.length}`, ...new Set(serverErrors));
  console.log(
    `Servers that gave up starting during an election: ${cluster.servers.reduce((sum, { failedStarts }) => sum + failedStarts, 0)}`,
  );
  console.log(`A replay ${replayAgrees ? 'gives the same' : 'DOES NOT give the same'} read models`);
  return (
    replayAgrees &&
    serverErrors.length === 0 &&
    Object.values(rows).every(({ lost, doubled = 0 }) => lost + doubled === 0)
  );
}

try {
  console.error(`Logs and data are in ${folder}`);
  await cluster.start();
  const pages = [];
  for (const name of ['first', 'second', 'third', 'fourth'])
    pages.push(await newPage(name, newClient(), newClient(), receivers));
  const business = await newBusiness(await newPage('shop', newClient(), newClient(), receivers), receivers);
  await Promise.all([
    repeat(1500, killServers),
    repeat(4000, killPrimary),
    repeat(20_000, () => sendMailing(business)),
    repeat(4000, () => buy(business)),
    repeat(4000, () => promote(business)),
    ...pages.flatMap((page, index) => [
      repeat(600, () => (index % 2 ? scheduleSwitch(page) : edit(page))),
      repeat(200, () => visit(page)),
      repeat(2000, () => joinList(page, receivers)),
      repeat(4000, () => askForReset(page)),
    ]),
  ]);
  await setTimeout(SETTLE_MS);
  hasFailed = !(await report(pages, business));
} catch (error) {
  hasFailed = true;
  console.error(error);
}
receivers.close();
await cluster.stop();
if (!hasFailed) rmSync(folder, { recursive: true });
process.exit(Number(hasFailed));
