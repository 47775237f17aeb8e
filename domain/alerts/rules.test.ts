import { chanceFrom } from '@test/support/chance';
import { sourcesOn } from '@test/support/simulated-traffic';
import { times } from '@test/support/wait';
import { DEFAULT_ALERTS } from '../api/alerts';
import { alertsFor, DAYS_WATCHED } from './rules';

const [MINUTE, DAY] = [60_000, 1440];
const LEARNING = (DAYS_WATCHED + 1) * DAY;

/** The visits of each minute. */
function traffic(days, visitsADay, chance, factorAt = () => 1) {
  return Uint32Array.from(
    times(days, (day) => {
      const sources = sourcesOn(day, visitsADay, chance);
      const hours = times(24, (hour) => sources.reduce((sum, source) => sum + source.hours[hour], 0));
      return times(DAY, (minute) =>
        chance.poisson((hours[Math.floor(minute / 60)] / 60) * factorAt(day * DAY + minute)),
      );
    }).flat(),
  );
}

/** Looks as the job does: once ten hits have gathered, five minutes after any, or when a silence is due. A visit makes two hits. */
function watch(visits, { from = LEARNING, to = visits.length, settings = DEFAULT_ALERTS, watchedSince = 0 } = {}) {
  const upTo = new Uint32Array(visits.length + 1);
  visits.forEach((count, minute) => (upTo[minute + 1] = upTo[minute] + count));
  const told = [];
  let [episodes, lookAgainAt, unseen, since, lastVisit] = [
    {},
    undefined,
    0,
    0,
    visits.findLastIndex((count, minute) => count && minute < from),
  ];
  for (let minute = from; minute < to; minute++) {
    if (visits[minute - 1])
      [lastVisit, since, unseen] = [minute - 1, unseen ? since : minute, unseen + 2 * visits[minute - 1]];
    if (!(unseen >= 10 || (unseen && minute - since >= 5) || minute * MINUTE >= lookAgainAt || minute === from))
      continue;
    unseen = 0;
    const pulse = {
      minutes: times(60, (back) => visits[minute - 1 - back]),
      hours: times(
        Math.floor(Math.min(minute, LEARNING + minute - lastVisit) / 60),
        (back) => upTo[minute - 60 * back] - upTo[minute - 60 * back - 60],
      ),
      lastVisitAt: lastVisit * MINUTE,
      today: { views: upTo[minute] - upTo[minute - (minute % DAY)], clicks: 0 },
    };
    const seen = alertsFor({
      pulse,
      settings,
      episodes,
      now: minute * MINUTE,
      day: String(Math.floor(minute / DAY)),
      watchedSince,
    });
    ({ episodes, lookAgainAt } = seen);
    told.push(...seen.alerts.map(({ kind }) => ({ kind, minute })));
  }
  return told;
}

const kindsIn = (told) => told.map(({ kind }) => kind);
const noon = LEARNING + 12 * 60;

test('a surge that lasts for days is told once', () => {
  const visits = traffic(20, 500, chanceFrom(1), (minute) => (minute >= noon && minute < noon + 3 * DAY ? 8 : 1));
  expect(kindsIn(watch(visits))).toEqual(['surge']);
  expect(watch(visits, { settings: { ...DEFAULT_ALERTS, surge: false } })).toEqual([]);
});

test('a surge is told once to a page whose usual hour has no visits', () => {
  const visits = new Uint32Array(17 * DAY);
  for (let day = 0; day < 15; day++) visits[day * DAY + ((day * 7) % 23) * 60] = 1;
  visits.fill(500, noon, noon + 5);
  expect(kindsIn(watch(visits))).toEqual(['surge']);
});

test('a silence is told once, and again only after visits have come back', () => {
  const isSilent = (minute) => (minute >= noon && minute < noon + 600) || minute >= noon + 9 * DAY;
  const told = watch(traffic(30, 500, chanceFrom(2), (minute) => Number(!isSilent(minute))));
  expect(kindsIn(told)).toEqual(['silence', 'silence']);
  expect(told[0].minute - noon).toBeLessThanOrEqual(180);
});

test.each([
  [4, []],
  [5, ['silence']],
  [7, ['silence']],
])('a page with %i visits a day at varying hours that falls silent is told %j', (visitsADay, kinds) => {
  const chance = chanceFrom(visitsADay);
  for (let run = 0; run < 30; run++) {
    const visits = new Uint32Array(30 * DAY);
    for (let day = 0; day < 15; day++)
      times(visitsADay, () => visits[Math.floor((day + 0.3 + 0.65 * chance.random()) * DAY)]++);
    expect(kindsIn(watch(visits))).toEqual(kinds);
  }
});

test('the hours in which nothing was watched are no silence', () => {
  const visits = traffic(17, 500, chanceFrom(3), (minute) => Number(minute < noon || minute >= noon + 360));
  expect(watch(visits, { from: noon + 350, watchedSince: (noon + 350) * MINUTE })).toEqual([]);
  expect(kindsIn(watch(visits, { from: noon + 350 }))).toEqual(['silence']);
});

test('a threshold is told once a day, even on a new page', () => {
  const visits = traffic(17, 500, chanceFrom(4), (minute) => Number(minute >= LEARNING));
  const settings = { ...DEFAULT_ALERTS, threshold: { measure: 'views', count: 100 } };
  expect(kindsIn(watch(visits, { settings }))).toEqual(['threshold', 'threshold']);
});

test.each([20, 500, 20_000])(
  'in a simulation of %i visits a day, false alerts are rare and a fivefold surge is told soon',
  (visitsADay) => {
    const chance = chanceFrom(visitsADay);
    const isWhole = Boolean(process.env.SHOW_FIGURES ?? process.env.TEST_FULL);
    const [quarters, surges] = isWhole ? [visitsADay > 500 ? 4 : 20, 200] : [visitsADay > 500 ? 0.1 : 3, 40];
    const days = Math.round(91 * Math.min(quarters, 1));
    const falseAlerts =
      times(Math.ceil(quarters), () => watch(traffic(15 + days, visitsADay, chance))).flat().length / quarters;
    const delays = times(surges, () => {
      const start = LEARNING + Math.floor(DAY * chance.random());
      const visits = traffic(17, visitsADay, chance, (minute) => (minute >= start ? 5 : 1));
      const [first] = watch(visits, { from: start, to: start + (visitsADay > 500 ? 60 : 600) });
      return { minutes: (first?.minute ?? Infinity) - start, isByDay: start % DAY >= 8 * 60 };
    });
    const within = (minutes, some) =>
      Math.round((100 * some.filter((each) => each.minutes <= minutes).length) / some.length);
    const byDay = delays.filter(({ isByDay }) => isByDay);
    const figures = {
      falseAlerts,
      byDay: [15, 30, 60, 600].map((limit) => within(limit, byDay)),
      always: [15, 30, 60, 600].map((limit) => within(limit, delays)),
    };
    if (process.env.SHOW_FIGURES) console.log(visitsADay, JSON.stringify(figures));
    expect(falseAlerts).toBeLessThanOrEqual(1);
    if (visitsADay >= 500) expect(within(60, byDay)).toBeGreaterThanOrEqual(90);
    if (visitsADay >= 500) expect(within(15, byDay)).toBeGreaterThanOrEqual(visitsADay > 500 ? 90 : 50);
  },
  300_000,
);
