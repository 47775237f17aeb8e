import { Link, matchPath, useLocation } from 'react-router-dom';
import { SCREENS } from '@domain/api/screens';
import { t } from '@frontend/lib/language';
import { IS_ON_DRAFT } from '@frontend/lib/page-address';
import styles from './editor.module.css';

/** Each id is also an anchor of /builder that leads to its view. */
export type ViewId = 'overview' | 'links' | 'design' | 'publish';

interface View {
  to: string;
  label: string;
  title: string;
  failure?: { title: string; fallback: string };
}

export const VIEWS: Record<ViewId, View> = {
  overview: { to: SCREENS.builder, label: IS_ON_DRAFT ? t('Draft') : t('Page'), title: t('Builder') },
  links: {
    to: SCREENS.links,
    label: t('Links'),
    title: t('Smart Links'),
    failure: { title: t('Error Loading Links'), fallback: t('Failed to load your links. Please try again.') },
  },
  design: {
    to: SCREENS.customize,
    label: t('Design'),
    title: t('Customize Your Page'),
    failure: { title: t('Failed to load theme'), fallback: t('Your page is unchanged. Please try again.') },
  },
  publish: { to: `${SCREENS.builder}#publish`, label: t('Share'), title: t('Publish Your Page') },
};

const IDS = Object.keys(VIEWS) as ViewId[];

export function useView(): ViewId {
  const { pathname, hash } = useLocation();
  return IDS.find((id) => hash === `#${id}`) ?? IDS.find((id) => matchPath(VIEWS[id].to, pathname)) ?? 'overview';
}

export function ViewLinks() {
  const current = useView();
  return (
    <nav className={styles.views} aria-label={t('Sections')}>
      {IDS.map((id) => (
        <Link key={id} to={VIEWS[id].to} aria-current={id === current && 'location'}>
          {VIEWS[id].label}
        </Link>
      ))}
    </nav>
  );
}
