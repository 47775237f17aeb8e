export function formatCount(count: number): string {
  if (count < 1000) return String(count);
  return count < 999_950 ? `${(count / 1000).toFixed(1)}K` : `${(count / 1_000_000).toFixed(1)}M`;
}

export const plural = (count: number, noun: string) => `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;

export const formatDay = (time: string) => new Date(time).toLocaleDateString(undefined, { dateStyle: 'medium' });

export const withoutScheme = (url: string) => url.replace(/^(https?:\/\/|mailto:|tel:)/i, '');

export const deviceTimeZone = () => Intl.DateTimeFormat().resolvedOptions().timeZone;

export const formatMoment = (time: string | number, timeZone?: string) =>
  new Date(time).toLocaleString(undefined, {
    timeZone,
    year: 'numeric',
    month: 'short',
    day: 'numeric',
    hour: 'numeric',
    minute: '2-digit',
    timeZoneName: 'short',
  });

export const lastUsed = ({ lastUsedAt }: { lastUsedAt: string | null }) =>
  lastUsedAt ? `last used ${formatDay(lastUsedAt)}` : 'never used';
