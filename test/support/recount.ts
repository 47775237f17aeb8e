// The definitions in docs/analytics.md, applied to raw events in the plainest way. It shares no code with the projector.

const GAP = 30 * 60_000;
const formats = new Map();

export function wallClock(time, timeZone) {
  if (!formats.has(timeZone)) {
    const format = new Intl.DateTimeFormat('sv-SE', { timeZone, dateStyle: 'short', timeStyle: 'medium' });
    formats.set(timeZone, { format, shown: new Map() });
  }
  const { format, shown } = formats.get(timeZone);
  if (!shown.has(time)) shown.set(time, format.format(time));
  return shown.get(time);
}

export const shift = (day, days) => new Date(Date.parse(day) + days * 86_400_000).toISOString().slice(0, 10);
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const percent = (part, whole) => (whole ? (100 * part) / whole : 0);
const distinct = (values) => [...new Set(values)];

/** `events` carry their expected labels, so that the classifier is not used to check itself. */
function visitsIn(events, timeZone) {
  const inOrder = events.filter(({ isBot }) => !isBot).sort((a, b) => a.time - b.time || a.id.localeCompare(b.id));
  const earliest = new Map(inOrder.toReversed().map((event) => [event.id, event]));
  const counted = inOrder
    .filter((event) => earliest.get(event.id) === event)
    .map((event) => ({ ...event, day: wallClock(event.time, timeZone).slice(0, 10) }));

  return distinct(counted.map(({ visitor }) => visitor)).flatMap((visitor) => {
    const own = counted.filter((event) => event.visitor === visitor);
    const visits = [];
    for (const event of own) {
      const latest = visits.at(-1);
      if (latest && event.time - latest.events.at(-1).time < GAP) latest.events.push(event);
      else if (event.type !== 'leave')
        visits.push({ ...event, visitorType: latest ? 'returning' : 'new', events: [event], reports: [] });
      visits.at(-1)?.reports.push(event);
    }
    const longest = (reports, viewId) =>
      Math.max(0, ...reports.filter((report) => report.viewId === viewId).map(({ visibleMs = 0 }) => visibleMs));
    return visits.map((visit, index) => {
      const earlier = visits.slice(0, index).flatMap(({ reports }) => reports);
      const added = (viewId) => Math.max(0, longest(visit.reports, viewId) - (viewId ? longest(earlier, viewId) : 0));
      return { ...visit, visibleMs: sum(distinct(visit.reports.map(({ viewId }) => viewId)).map(added)) };
    });
  });
}

export function recount(events, timeZone, { from, to, linkId, visitor, ...filters }, now) {
  const today = wallClock(now, timeZone).slice(0, 10);
  const all = visitsIn(events, timeZone).filter((visit) =>
    Object.entries({ ...filters, visitorType: visitor }).every(([name, value]) => !value || visit[name] === value),
  );
  const everything = all.flatMap((visit) => visit.events.map((event) => ({ ...event, visit })));
  const within = (items, first, last) => items.filter(({ day }) => day >= first && day <= last);
  const viewsIn = (first, last) => within(everything, first, last).filter(({ type }) => type === 'view');
  const clicksIn = (first, last) =>
    within(everything, first, last).filter((event) => event.type === 'click' && (!linkId || event.linkId === linkId));
  const firstVisitsIn = (first, last) =>
    within(all, first, last).filter(
      (visit, _, visits) => visits.find(({ visitor }) => visitor === visit.visitor) === visit,
    );

  /** The end of the minute at which a day's clocks first showed `until`. One that they skipped moves on with them. */
  function endOf(day, until) {
    const minutes = Array.from({ length: 3 * 96 }, (_, index) => Date.parse(shift(day, -1)) + index * 900_000)
      .filter((time) => wallClock(time, timeZone).startsWith(day))
      .flatMap((time) => Array.from({ length: 15 }, (_, minute) => time + minute * 60_000));
    const shown = minutes.find((time) => wallClock(time, timeZone).slice(11, 16) === until);
    return (shown ?? minutes[0] + Date.parse(`1970-01-01T${until}Z`)) + 60_000;
  }

  function figures(first, last, until) {
    const end = until ? endOf(last, until) : Infinity;
    const [visits, visitors, views, clicks] = [
      within(all, first, last),
      firstVisitsIn(first, last),
      viewsIn(first, last),
      clicksIn(first, last),
    ].map((items) => items.filter(({ time }) => time < end));
    const durations = visits.map(({ visibleMs }) => visibleMs).filter((ms) => ms > 5000);
    // Walks the clock in quarter hours, from well before the period to well after it.
    const quarters = [];
    const [wellBefore, wellAfter] = [shift(first, -1), shift(last, 2)].map(Date.parse);
    for (let time = wellBefore; time < wellAfter; time += 900_000) {
      quarters.push({ time, day: wallClock(time, timeZone).slice(0, 10) });
    }
    const inside = within(quarters, first, last);
    const starts = inside.filter((quarter, index) =>
      from === to ? index % 4 === 0 : quarter.day !== inside[index - 1]?.day,
    );
    const between = (items, index) =>
      items.filter(({ time }) => time >= starts[index].time && time < (starts[index + 1]?.time ?? Infinity)).length;
    return {
      from: first,
      to: last,
      until,
      totalViews: views.length,
      totalClicks: clicks.length,
      clickRate: percent(clicks.length, views.length),
      uniqueVisitors: visitors.length,
      dailyVisitors: visitors.filter(({ isDaily }) => isDaily).length,
      uniqueSessions: visits.length,
      bounceRate: percent(
        visits.filter((visit) => visit.events.every(({ type }) => type !== 'click')).length,
        visits.length,
      ),
      averageTimeOnPage: sum(durations) / 1000 / (durations.length || 1),
      series: starts.map(({ time }, index) => ({
        start: time,
        views: between(views, index),
        clicks: between(clicks, index),
      })),
    };
  }

  const [visits, clicks, visitors] = [within(all, from, to), clicksIn(from, to), firstVisitsIn(from, to)];
  const count = (items, field, name) => items.filter((item) => item[field] === name).length;
  const share = (field, name) => ({
    count: count(visitors, field, name),
    percentage: percent(count(visitors, field, name), visitors.length),
  });
  const shares = (field) => Object.fromEntries(visitors.map((visit) => [visit[field], share(field, visit[field])]));
  const clickVisits = clicks.map(({ visit }) => visit);
  const sourceShares = (field) =>
    Object.fromEntries(
      [...visits, ...clickVisits].map(({ [field]: name }) => [
        name,
        { ...share(field, name), visits: count(visits, field, name), clicks: count(clickVisits, field, name) },
      ]),
    );
  const recent = (name, days) => ({
    [`views${name}`]: viewsIn(shift(today, 1 - days), today).length,
    [`clicks${name}`]: clicksIn(shift(today, 1 - days), today).length,
  });
  const byWeekHour = (items) => {
    const week = Array.from({ length: 7 }, () => Array(24).fill(0));
    for (const { day, time } of items)
      week.at(new Date(day).getUTCDay() - 1)[Number(wallClock(time, timeZone).slice(11, 13))]++;
    return week;
  };
  const length = (Date.parse(to) - Date.parse(from)) / 86_400_000 + 1;

  return {
    ...figures(from, to),
    ...recent('Today', 1),
    ...recent('ThisWeek', 7),
    ...recent('ThisMonth', 30),
    previous:
      from <= today && today <= to
        ? figures(shift(from, -length), shift(today, -length), wallClock(now, timeZone).slice(11, 16))
        : figures(shift(from, -length), shift(from, -1)),
    topLinks: Object.fromEntries(
      clicks.map(({ linkId: id }) => {
        const times = clicks.filter((click) => click.linkId === id).map(({ time }) => time);
        const lastClicked = Math.floor(Math.max(...times) / 1000) * 1000;
        return [id, { clicks: times.length, clickRate: percent(times.length, viewsIn(from, to).length), lastClicked }];
      }),
    ),
    devices: shares('device'),
    browsers: shares('browser'),
    operatingSystems: shares('system'),
    countries: shares('country'),
    sources: sourceShares('source'),
    referrers: sourceShares('referrer'),
    campaigns: sourceShares('campaign'),
    mediums: sourceShares('medium'),
    contents: sourceShares('content'),
    visitorTypes: Object.fromEntries(
      Object.entries(sourceShares('visitorType')).map(([name, row]) => {
        const count = distinct(
          visits.filter(({ visitorType }) => visitorType === name).map(({ visitor }) => visitor),
        ).length;
        return [name, { ...(row as object), count, percentage: percent(count, visitors.length) }];
      }),
    ),
    weekHours: { views: byWeekHour(viewsIn(from, to)), clicks: byWeekHour(clicks) },
  };
}

/** A report in the shape that `recount` gives. */
export function comparable({
  timeZone,
  isRegrouping,
  interval,
  changes,
  pageVersion,
  editions,
  link,
  unknownFilters,
  ...report
}) {
  const keyed = (rows) => Object.fromEntries(rows.map(({ name, code, ...row }) => [code ?? name, row]));
  const timed = (figures) => ({
    ...figures,
    series: figures.series.map((point) => ({ ...point, start: Date.parse(point.start) })),
  });
  const lists = [
    'devices',
    'browsers',
    'operatingSystems',
    'countries',
    'sources',
    'referrers',
    'campaigns',
    'mediums',
    'contents',
    'visitorTypes',
  ];
  return {
    ...timed(report),
    ...Object.fromEntries(lists.map((list) => [list, keyed(report[list])])),
    previous: timed(report.previous),
    topLinks: Object.fromEntries(
      report.topLinks.map(({ linkId, clicks, clickRate, lastClicked }) => [
        linkId,
        { clicks, clickRate, lastClicked: Date.parse(lastClicked) },
      ]),
    ),
  };
}
