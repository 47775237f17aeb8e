import type { AlertSettings, AlertThreshold } from '../api/alerts';

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;
export const DAYS_WATCHED = 14;
const DAYS_NEEDED = 7;

const SURGE = {
  windowsInMinutes: [10, 15, 30, 60],
  /** It takes this many visits, and this many times the usual. */
  visits: 12,
  factor: 3.3,
  /** And so many standard deviations above a page that is merely busy, at this many times the usual. */
  deviations: 3.4,
  busyFactor: 2,
  /** An episode lasts until the page has not been busy for this long. */
  overAfterMs: 24 * HOUR_MS,
};
const SILENCE = { missedVisits: 30, hours: 3, steadyVisitsADay: 5 };

/** A page's visits, counted back from now. */
export interface Pulse {
  /** For each of the last 60 minutes, and each hour back to the days watched before the last visit. */
  minutes: ArrayLike<number>;
  hours: ArrayLike<number>;
  lastVisitAt: number;
  /** The source of the most visits in the last quarter of an hour, and in the last hour. */
  referrers?: [string?, string?];
  today: Record<AlertThreshold['measure'], number>;
}

/** What has been told already, so that one episode gives one alert. */
export interface Episodes {
  surgeUntil?: number;
  /** The last visit before a silence that was told. */
  silentAfter?: number;
  /** The day and the threshold that were last told. */
  reached?: string;
}

export type Alert =
  | { kind: 'surge'; visits: number; minutes: number; usual: number; referrer?: string }
  | { kind: 'silence'; lastVisitAt: string; usualADay: number }
  | ({ kind: 'threshold' } & AlertThreshold);

interface Watch {
  pulse: Pulse;
  settings: AlertSettings;
  episodes: Episodes;
  now: number;
  /** In the page's time zone. */
  day: string;
  /** Visits before this moment may have been missed, as while the site was down. */
  watchedSince: number;
  /** Visits up to this moment may have come by an import or a restore. */
  backfilledAt?: number;
}

type Hours = Pulse['hours'];

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
const range = (count: number) => Array.from({ length: count }, (_, index) => index);

/** `lookAgainAt` is when the page will be silent, unless a visit comes. */
export function alertsFor(watch: Watch): { alerts: Alert[]; episodes: Episodes; lookAgainAt?: number } {
  const { pulse, settings, now, day, backfilledAt = -Infinity } = watch;
  const [alerts, episodes] = [[] as Alert[], { ...watch.episodes }];
  const usual = usualByHour(pulse.hours);

  // For a small page this can be 0.
  const perHour = usual ? Math.max(usual[0] ?? 0, sum(usual) / 24 / 3) : 0;
  if (usual && (episodes.surgeUntil ?? 0) > now) {
    if (visitsIn(pulse, 60) >= SURGE.busyFactor * perHour + SURGE.visits) episodes.surgeUntil = now + SURGE.overAfterMs;
  } else if (usual) {
    const surge = surgeIn(pulse, perHour);
    if (surge) episodes.surgeUntil = now + SURGE.overAfterMs;
    if (surge && settings.surge) alerts.push(surge);
  }

  const isTold = episodes.silentAfter === pulse.lastVisitAt || pulse.lastVisitAt <= backfilledAt;
  // A silence is judged by the days before it, however long it has lasted.
  const past = Array.from(pulse.hours).slice(Math.floor((now - pulse.lastVisitAt) / HOUR_MS));
  const usualBefore = !isTold && isSteady(past) ? usualByHour(past) : undefined;
  const silentAt = usualBefore && silentFrom(watch, usualBefore);
  if (usualBefore && silentAt !== undefined && silentAt <= now) {
    episodes.silentAfter = pulse.lastVisitAt;
    const lastVisitAt = new Date(pulse.lastVisitAt).toISOString();
    if (settings.silence) alerts.push({ kind: 'silence', lastVisitAt, usualADay: Math.round(sum(usualBefore)) });
  }

  const { threshold } = settings;
  const reached = threshold && `${day} ${threshold.measure} ${threshold.count}`;
  if (reached && reached !== episodes.reached && pulse.today[threshold.measure] >= threshold.count) {
    episodes.reached = reached;
    alerts.push({ kind: 'threshold', ...threshold });
  }
  const lookAgainAt = silentAt !== undefined && silentAt > now ? silentAt : undefined;
  // For an hour after an import, episodes are noted and not told.
  return { alerts: now - backfilledAt > HOUR_MS ? alerts : [], episodes, lookAgainAt };
}

const visitsIn = ({ minutes }: Pulse, count: number) => sum(range(count).map((minute) => minutes[minute] ?? 0));
const visitsInDayFrom = (hours: Hours, first: number) => sum(range(24).map((hour) => hours[first + hour] ?? 0));

/** The usual visits in each hour of the clock, counted back as `hours` are. Undefined for a page with too short a past. */
function usualByHour(hours: Hours): number[] | undefined {
  // Without the last 24 hours, which are what is being judged.
  const days = range(DAYS_WATCHED).filter((day) => day > 0 && visitsInDayFrom(hours, 24 * day) > 0);
  if (days.length < DAYS_NEEDED) return undefined;
  return range(24).map((hour) => {
    const around = (day: number) => sum([-1, 0, 1].map((step) => hours[24 * day + hour + step] ?? 0)) / 3;
    // Without the two busiest and quietest, so that one surge does not hide the next.
    const usualDays = days
      .map(around)
      .sort((a, b) => b - a)
      .slice(2, -2);
    return sum(usualDays) / usualDays.length;
  });
}

function surgeIn(pulse: Pulse, perHour: number): Alert | undefined {
  for (const minutes of SURGE.windowsInMinutes) {
    const [visits, usual] = [visitsIn(pulse, minutes), (perHour * minutes) / 60];
    if (visits < Math.max(SURGE.visits, SURGE.factor * usual)) continue;
    const busy = SURGE.busyFactor * usual;
    // The Poisson deviance, which unlike a plain difference holds for small counts.
    const deviations = Math.sqrt(2 * (visits * Math.log(visits / busy) - (visits - busy)));
    if (deviations >= SURGE.deviations)
      return {
        kind: 'surge',
        visits,
        minutes,
        usual: Math.round(usual),
        referrer: pulse.referrers?.[minutes > 15 ? 1 : 0],
      };
  }
  return undefined;
}

/** On each of seven days. They may begin at any hour, as a cut through the busy hours splits a day's visits unevenly. */
const isSteady = (past: Hours) =>
  range(24).some((start) =>
    range(DAYS_NEEDED).every((day) => visitsInDayFrom(past, start + 24 * day) >= SILENCE.steadyVisitsADay),
  );

/** `usual` is counted back from the last visit. */
function silentFrom({ pulse, watchedSince }: Watch, usual: number[]): number {
  const since = Math.max(pulse.lastVisitAt, watchedSince);
  let [hours, missed] = [0, 0];
  while ((hours < SILENCE.hours || missed < SILENCE.missedVisits) && hours < 24 * DAYS_WATCHED) {
    const hoursAgo = Math.floor((pulse.lastVisitAt - since) / HOUR_MS) - ++hours;
    missed += usual[((hoursAgo % 24) + 24) % 24] ?? 0;
  }
  return since + hours * HOUR_MS;
}
