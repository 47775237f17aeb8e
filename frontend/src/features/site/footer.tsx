import { Link } from 'react-router-dom';
import { SCREENS } from '@domain/api/screens';
import { BRANDING, SITE_NAME } from '@frontend/lib/branding';
import { formatNumber } from '@frontend/lib/format';
import { t } from '@frontend/lib/language';
import { Logo } from '@frontend/lib/ui/logo';
import { LanguageSelect } from './language-select';
import styles from './site.module.css';

const LINKS = [
  ...(BRANDING.frontPage
    ? []
    : ([
        [t('Features'), '/#features'],
        [t('Pricing'), '/#always-free'],
      ] as const)),
  ...(BRANDING.hasDirectory ? [[t('Directory'), SCREENS.directory] as const] : []),
  [t('Help'), SCREENS.help],
  [t('Privacy'), SCREENS.privacy],
  [t('Terms'), SCREENS.terms],
  [t('Contact'), SCREENS.contact],
] as const;

const YEAR = formatNumber(new Date().getFullYear(), { useGrouping: false });

export function Footer() {
  return (
    <footer className={`container row ${styles.footer}`}>
      <Logo to={SCREENS.landing} />
      <nav aria-label={t('About')}>
        {LINKS.map(([label, to]) => (
          <Link key={to} to={to}>
            {label}
          </Link>
        ))}
      </nav>
      <LanguageSelect />
      <p className="muted">{t('© {year} {site}', { year: YEAR, site: SITE_NAME })}</p>
    </footer>
  );
}
