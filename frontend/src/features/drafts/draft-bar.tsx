import { Alert } from 'antd';
import { Link, useLocation } from 'react-router-dom';
import { SCREENS } from '@domain/api/screens';
import { endpoints } from '@frontend/lib/endpoints';
import { formatMoment } from '@frontend/lib/format';
import { t } from '@frontend/lib/language';
import { IS_ON_DRAFT, isEditingDraft } from '@frontend/lib/page-address';
import { useDismissed } from '@frontend/lib/use-dismissed';
import { useCan } from '../my-pages/use-my-pages';
import type { PageProps } from '../page/with-page';
import { DRAFT_SCREENS, draftUrl, liveUrl } from './draft-mode';
import styles from './drafts.module.css';

const PLAN = `${SCREENS.builder}#publish`;

/** Says on every editing screen which of the two pages an edit goes to, and what became of the last switch. */
export function DraftBar({ page }: PageProps) {
  const { pathname } = useLocation();
  const canEdit = useCan('edit');
  if (!canEdit) return null;
  const isEditor = DRAFT_SCREENS.includes(pathname);
  const { switchNotice } = page;
  return (
    <>
      {isEditor && <Edition page={page} pathname={pathname} />}
      {switchNotice && (isEditor || pathname === SCREENS.dashboard) && (
        <SwitchNotice key={switchNotice.version} pageId={page.id} {...switchNotice} />
      )}
    </>
  );
}

function Edition({ page: { draft, goBackAt, timeZone }, pathname }: PageProps & { pathname: string }) {
  const { data: review } = endpoints.useDraftGetQuery(undefined, { skip: !draft?.publishAt });
  const at = (time: string) => formatMoment(time, timeZone);
  const isStuck = Boolean(draft?.publishAt && review?.obstacle);
  const hasConflicts = Boolean(draft?.publishAt && review?.conflicts.length);

  const outlook = isStuck ? 'stuck' : hasConflicts ? 'conflict' : 'clear';
  const plan = draft?.publishAt && { outlook, moment: at(draft.publishAt) };

  if (isEditingDraft())
    return (
      <div className={styles.bar} data-draft role="status">
        <p>
          <strong>{t('You are editing a draft.')}</strong>{' '}
          {plan
            ? t(
                '{outlook, select, stuck {It cannot go live on {moment} as it is} conflict {It goes live on {moment}, and would replace a change to the live page} other {It goes live on {moment}}}.',
                plan,
              )
            : t('Visitors do not see it.')}
        </p>
        <Link to={PLAN}>{isStuck || hasConflicts ? t('Review') : t('Publish or Share')}</Link>
        <a href={liveUrl(pathname)}>{t('Back to Live Page')}</a>
      </div>
    );
  if (IS_ON_DRAFT)
    return (
      <div className={styles.bar} role="status">
        <p>
          <strong>{t('Your draft has gone live.')}</strong> {t('What you save now changes your live page.')}
        </p>
        <a href={liveUrl(pathname)}>{t('Back to Live Page')}</a>
      </div>
    );
  if (!draft && !goBackAt) return null;
  const ofDraft = plan
    ? t(
        '{outlook, select, stuck {Your draft cannot go live on {moment} as it is} conflict {Your draft goes live on {moment}, and would replace a change to the live page} other {Your draft goes live on {moment}}}.',
        plan,
      )
    : t('Changes here stay when you publish your draft.');
  return (
    <div className={styles.bar} role="status">
      <p>
        <strong>{t('This is your live page.')}</strong> {draft && ofDraft}{' '}
        {goBackAt && t("A draft's changes are taken back on {moment}.", { moment: at(goBackAt) })}
      </p>
      {(isStuck || hasConflicts || !draft) && <Link to={PLAN}>{draft ? t('Review') : t('Change That')}</Link>}
      {draft && <a href={draftUrl(pathname)}>{t('Edit the Draft')}</a>}
    </div>
  );
}

function SwitchNotice({ pageId, version, text }: { pageId: string; version: number; text: string }) {
  const [isDismissed, dismiss] = useDismissed(`switch-${pageId}-${version}`);
  if (isDismissed) return null;
  return (
    <div className={styles.notice}>
      <Alert
        type="warning"
        showIcon
        closable={{ onClose: dismiss, 'aria-label': t('Dismiss') }}
        title={
          <>
            {text} <Link to={SCREENS.history}>{t('History has every version.')}</Link>
          </>
        }
      />
    </div>
  );
}
