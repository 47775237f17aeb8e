import { BRANDING } from '@frontend/lib/branding';
import { LogoMark } from '@frontend/lib/ui/logo';
import styles from './client-report.module.css';

/** Heads a client's report on a site that has a name or a logo of its own. */
export function SiteMark() {
  if (!BRANDING.name && !BRANDING.logoPath) return null;
  return (
    <p className={styles.site}>
      <LogoMark />
    </p>
  );
}
