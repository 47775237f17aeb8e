import type { Db } from 'mongodb';
import { checksIn } from '@backend/pages/link-checks/link-check';
import { storeIn } from '@backend/platform/stores';
import type { Coincidence } from '@domain/api/explanation';
import { msg } from '@domain/messages/explain.generated';
import { intl } from '@domain/messages/formats';
import { type Message, word } from '@domain/messages/message';
import { changeMarks } from '@projections/pages/history';
import type { Generation } from '@projections/runner/generation';
import { localTime } from '@projections/traffic/calendar';
import type { ReportInput } from '@projections/traffic/traffic-report';
import { notesDuring } from '../notes/notes';

const OF_EACH_KIND = 3;

/** What happened in the period. A mailing or note in the one before counts too, as its end can be the change. */
export async function coincidences(
  db: Db,
  pages: Generation,
  { pageId, page }: ReportInput,
  { since, from, to }: { since: number; from: number; to: number },
  language: string,
): Promise<Coincidence[]> {
  const dayOf = (time: number | Date) => localTime(Number(time), page.timeZone).day;
  const edited = { starts: [new Date(from).toISOString()], end: Math.max(from, to + 1) };
  const during = { $gte: new Date(since), $lte: new Date(to) };
  const [[edits], mailings, deadLinks, notes] = await Promise.all([
    changeMarks(pages, pageId, page.version, edited, language),
    storeIn<{ sendAt: Date }>(db, 'mailings')
      .find({ pageId, queued: { $gt: 0 }, sendAt: during })
      .sort('sendAt', -1)
      .limit(OF_EACH_KIND)
      .toArray(),
    checksIn(db).find({ pageId, status: 'broken', failingSince: during }).limit(OF_EACH_KIND).toArray(),
    notesDuring(db, pageId, { from: dayOf(since), to: dayOf(to) }),
  ]);
  const item = (kind: Coincidence['kind'], text: Message) => ({ kind, text: word(text, language) });
  return [
    ...(edits ? [item('edits', msg.edits({ count: edits.count, latest: edits.summaries[0] ?? '' }))] : []),
    // Without its subject, which analysts may not read.
    ...mailings.map(({ sendAt }) => item('mailing', msg.mailing({ day: intl.days(dayOf(sendAt)) }))),
    ...deadLinks.map(({ url, failingSince }) =>
      item('deadLink', msg.deadLink({ url, day: intl.days(dayOf(failingSince ?? to)) })),
    ),
    ...notes.slice(-OF_EACH_KIND).map(({ text, day }) => item('note', msg.note({ text, day: intl.days(day) }))),
  ];
}
