import type { Settings } from '../settings';

export function securityHeaders(settings: Pick<Settings, 'publicUrl'>): Record<string, string> {
  return {
    'x-content-type-options': 'nosniff',
    'x-frame-options': 'DENY',
    'referrer-policy': 'strict-origin-when-cross-origin',
    'permissions-policy': 'camera=(), microphone=(), geolocation=()',
    // Not for subdomains, which may be someone else's sites.
    ...(settings.publicUrl.startsWith('https:') && { 'strict-transport-security': 'max-age=15552000' }),
  };
}

export const documentHeaders = (settings: Pick<Settings, 'publicUrl'>, directives: Record<string, string>) => ({
  ...securityHeaders(settings),
  'content-security-policy': contentSecurityPolicy(settings, directives),
});

/** Nothing loads from another origin. Inline styles are allowed because themes and antd are made of them. */
function contentSecurityPolicy({ publicUrl }: Pick<Settings, 'publicUrl'>, extra: Record<string, string>): string {
  const directives = {
    'default-src': "'none'",
    'script-src': "'self'",
    'style-src': "'self' 'unsafe-inline'",
    'img-src': "'self'",
    'font-src': "'self'",
    // Older Safari does not count WebSockets as 'self'.
    'connect-src': `'self' ${new URL(publicUrl).origin.replace(/^http/, 'ws')}`,
    'base-uri': "'none'",
    'form-action': "'none'",
    'frame-ancestors': "'none'",
    ...extra,
  };
  return Object.entries(directives)
    .map((directive) => directive.join(' '))
    .join('; ');
}
