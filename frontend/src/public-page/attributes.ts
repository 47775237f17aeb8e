export const flag = (isOn: unknown) => (isOn ? '' : undefined);

/** A mail or phone link opens an app, and would leave an empty tab behind. */
export function destination({ id, url }: { id: string; url: string }, relation?: 'me') {
  const isWeb = /^https?:/i.test(url);
  const rel = [relation, isWeb && 'noopener'].filter(Boolean).join(' ') || undefined;
  return { href: url, 'data-link': id, target: isWeb ? '_blank' : undefined, rel };
}
