import { Link, useLocation } from 'react-router-dom';
import { SCREENS } from '../../../../domain/api/screens';
import { formatMoment } from '../../lib/format';
import { IS_ON_DRAFT } from '../../lib/page-address';
import { useCan } from '../my-pages/use-my-pages';
import type { PageProps } from '../page/with-page';
import { DRAFT_SCREENS, draftUrl, liveUrl } from './draft-mode';
import styles from './drafts.module.css';

/** Says on every editing screen which of the two pages an edit goes to, and what will become of it. */
export function DraftBar({ page: { draft, goBackAt, timeZone } }: PageProps) {
  const { pathname } = useLocation();
  const canEdit = useCan('edit');
  if (!canEdit || !(draft ?? goBackAt) || !DRAFT_SCREENS.includes(pathname)) return null;
  const at = (time: string) => formatMoment(time, timeZone);
  const plan = `${SCREENS.builder}#publish`;

  if (IS_ON_DRAFT)
    return (
      <div className={styles.bar} data-draft role="status">
        <p>
          <strong>You are editing a draft.</strong>{' '}
          {draft?.publishAt ? `It goes live on ${at(draft.publishAt)}.` : 'Visitors do not see it.'}
        </p>
        <Link to={plan}>Publish or Share</Link>
        <a href={liveUrl(pathname)}>Back to Live Page</a>
      </div>
    );
  const replaced = goBackAt
    ? `The earlier page returns on ${at(goBackAt)}, in place of changes made here.`
    : `Your draft replaces changes made here ${draft?.publishAt ? `on ${at(draft.publishAt)}` : 'when you publish it'}.`;
  return (
    <div className={styles.bar} role="status">
      <p>
        <strong>This is your live page.</strong> {replaced}
      </p>
      {draft ? <a href={draftUrl(pathname)}>Edit the Draft</a> : <Link to={plan}>Change That</Link>}
    </div>
  );
}
