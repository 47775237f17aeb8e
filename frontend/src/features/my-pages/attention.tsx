import { roleAllows } from '@domain/access/roles';
import type { OverviewRow } from '@domain/api/my-pages';
import { SCREENS } from '@domain/api/screens';
import { t } from '@frontend/lib/language';
import { Chip } from '@frontend/lib/ui/layout';
import styles from './overview-table.module.css';
import { usePageUrls } from './use-my-pages';

/** Each with the screen where it is put right. */
export const noticesOf = ({ role, attention: { brokenLinks, unreadMessages, isDomainFailing } }: OverviewRow) =>
  [
    brokenLinks > 0 && {
      screen: roleAllows(role, 'edit') ? SCREENS.links : SCREENS.dashboard,
      text: t('{count, plural, one {# broken link} other {# broken links}}', { count: brokenLinks }),
    },
    unreadMessages > 0 && {
      screen: SCREENS.inbox,
      text: t('{count, plural, one {# unread message} other {# unread messages}}', { count: unreadMessages }),
    },
    isDomainFailing && { screen: SCREENS.profile, text: t('Domain not working') },
  ].filter((notice) => notice !== false);

export function Attention({ row }: { row: OverviewRow }) {
  const { urlOnPage } = usePageUrls();
  const notices = noticesOf(row);
  if (notices.length === 0) return null;
  return (
    <div className={`row ${styles.attention}`}>
      {notices.map(({ screen, text }) => (
        <a key={screen} href={urlOnPage(row.id, screen)}>
          <Chip tone="accent">{text}</Chip>
        </a>
      ))}
    </div>
  );
}
