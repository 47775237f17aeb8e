import type { PageSummary } from '@domain/api/my-pages';
import { Avatar } from '../page/avatar';
import styles from './my-pages.module.css';

type Named = Pick<PageSummary, 'displayName' | 'username'> & Partial<Pick<PageSummary, 'profilePicture'>>;

export function PageAvatar({ page: { displayName, profilePicture }, size }: { page: Named; size: number }) {
  // By id, as the URL is under PUBLIC_URL, which may not be the origin that the app was opened at.
  const pictureId = profilePicture?.match(/\/pictures\/([\w-]+)/)?.[1];
  return (
    <span aria-hidden>
      <Avatar name={displayName} pictureId={pictureId} size={size} />
    </span>
  );
}

export function PageName({ page, note }: { page: Named; note?: string | false }) {
  return (
    <span className={styles.name}>
      <PageAvatar page={page} size={40} />
      <span>
        <strong>
          <bdi>{page.displayName}</bdi>
        </strong>{' '}
        <small className="muted">
          <bdi dir="ltr">@{page.username}</bdi>
          {note && ` · ${note}`}
        </small>
      </span>
    </span>
  );
}
