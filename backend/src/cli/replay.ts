import { constants, getPriority, setPriority } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import { isSame } from '@domain/changes';
import { msg } from '@domain/messages/report.generated';
import { invalid } from '@domain/refusal';
import { type Difference, type Verdict, verify } from '@projections/maintenance/verify';
import { replayPage } from '@projections/pages/replay-page';
import { PROJECTORS } from '@projections/projectors';
import { estimateFor } from '@projections/runner/lanes';
import type { Projector } from '@projections/runner/projector';
import { replay as replayAll } from '@projections/runner/rebuild';
import { replayPageTraffic } from '@projections/traffic/replay-page-traffic';
import { eventCount, findPageId } from './arguments';
import { EXIT, type CommandContext, type Outcome } from './command';
import { counted } from './output';

const PAGE_REPLAYS: Partial<Record<string, typeof replayPage>> = { pages: replayPage, traffic: replayPageTraffic };

function projectorsNamed(name: string | undefined, among = PROJECTORS): Projector[] {
  const named = among.filter((projector) => name === undefined || projector.name === name);
  if (named.length > 0) return named;
  throw invalid(
    'projection_unknown',
    msg.projectionUnknown({ names: among.map((projector) => projector.name).join(', ') }),
  );
}

export async function replay(context: CommandContext, name?: string, username?: string): Promise<Outcome> {
  // It holds far less than the server, so it can afford to collect garbage less often.
  setFlagsFromString('--heap-growing-percent=150');
  // A server on the same machine goes first.
  setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
  const { db, log, signal, progress } = context;
  const pageId = username === undefined ? undefined : await findPageId(context, username);
  const replayed = [];

  const among = PROJECTORS.filter((each) => !pageId || each.name in PAGE_REPLAYS);
  for (const projector of projectorsNamed(name, among)) {
    const { category } = projector;
    const advance = progress.step(`Replaying ${projector.name}`, await eventCount(context, pageId, [category]));
    const result = { projection: projector.name, events: 0 };
    const watch = { signal, onEvents: (count: number) => ((result.events += count), advance(count)) };
    await (pageId
      ? PAGE_REPLAYS[projector.name]?.({ db, log }, pageId, watch)
      : replayAll({ db, log, projector }, watch));
    replayed.push(result);
  }
  const lines = replayed.map(({ projection, events }) => `Replayed ${counted(events, 'event')} into ${projection}.`);
  return { text: lines.join('\n'), json: { replayed } };
}

export async function verifyReadModels({ db, log, signal, progress }: CommandContext, name?: string): Promise<Outcome> {
  const verdicts: Verdict[] = [];
  for (const projector of projectorsNamed(name)) {
    const onEvents = progress.step(`Checking ${projector.name}`, await estimateFor(log, projector));
    verdicts.push(await verify({ db, log, projector }, { signal, onEvents }));
  }

  const isClean = verdicts.every(({ differences }) => differences === 0);
  const advice = isClean ? [] : ['Run "linkfold replay" to rebuild them from the log.'];
  return {
    text: [...verdicts.flatMap(describe), ...advice].join('\n'),
    json: { isClean, projections: verdicts },
    exitCode: isClean ? EXIT.ok : EXIT.differences,
  };
}

function describe({ projection, position, documents, differences, examples }: Verdict): string[] {
  const where = `${counted(documents, 'document')}, at position ${position ?? 'start'}`;
  if (differences === 0) return [`${projection}: no differences in ${where}.`];
  return [`${projection}: ${differences} of ${where}, differ from the log:`, ...examples.map(describeDifference)];
}

function describeDifference({ collection, id, live, rebuilt }: Difference): string {
  const where = `  ${collection} ${JSON.stringify(id)}`;
  if (!live || !rebuilt) return `${where} ${live ? 'should not exist' : 'is missing'}`;
  const fields = Object.keys({ ...live, ...rebuilt }).filter((field) => !isSame(live[field], rebuilt[field]));
  return `${where} differs in ${fields.join(', ')}`;
}
