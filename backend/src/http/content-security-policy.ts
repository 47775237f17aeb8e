import type { Settings } from '../installation/settings';

/** Nothing loads from another origin. Inline styles are allowed because themes and antd are made of them. */
export function contentSecurityPolicy({ publicUrl }: Settings, extra: Record<string, string>): string {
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
