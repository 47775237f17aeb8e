import { CopyOutlined, ExportOutlined } from '@ant-design/icons';
import { Alert, Button, Input } from 'antd';
import { useId } from 'react';
import type { DraftPlan } from '@domain/api/page';
import { shorten } from '@domain/text';
import { copyText } from '@frontend/lib/copy-text';
import { endpoints } from '@frontend/lib/endpoints';
import { formatMoment } from '@frontend/lib/format';
import { rich, say, t } from '@frontend/lib/language';
import { IS_ON_DRAFT } from '@frontend/lib/page-address';
import { ActionButton } from '@frontend/lib/ui/action-button';
import { ConfirmDialog } from '@frontend/lib/ui/confirm-dialog';
import { Chip, Panel } from '@frontend/lib/ui/layout';
import { LoadError } from '@frontend/lib/ui/load-error';
import { useDialog } from '@frontend/lib/use-dialog';
import { useQuickChange } from '@frontend/lib/use-submit';
import { useEdit } from '../page/use-edit';
import type { PageProps } from '../page/with-page';
import { announceEnd, draftUrl, openDraft } from './draft-mode';
import styles from './drafts.module.css';
import { PublishDraftDialog } from './publish-draft-dialog';

const FAILURE = { title: t('Draft Not Changed'), fallback: t('That did not work. Please try again.') };

export function DraftPanel({ page }: PageProps) {
  const { perform } = useEdit();
  const starting = useQuickChange(() =>
    perform({ method: 'POST', url: 'draft' }, { failure: FAILURE, onSuccess: openDraft }),
  );
  const at = (time: string) => formatMoment(time, page.timeZone);
  const keep = (publishedIn: number) =>
    void perform(
      { method: 'DELETE', url: 'draft/way-back', params: { publishedIn } },
      { success: { title: t('This version stays') }, failure: FAILURE },
    );

  return (
    <>
      {page.reverts.map(({ publishedIn, publishedAt, at: time }) => (
        <Panel
          key={publishedIn}
          title={t('Going Back')}
          description={t(
            'The changes of the draft that went live on {published} are taken back on {moment}. Your other changes stay.',
            { published: at(publishedAt), moment: at(time) },
          )}
          actions={<Button onClick={() => keep(publishedIn)}>{t('Keep This Version')}</Button>}
        />
      ))}
      {page.draft ? (
        <OpenDraft page={page} draft={page.draft} />
      ) : (
        page.isPublished && (
          <Panel
            title={t('Prepare a Draft')}
            description={t(
              'Work on a copy while your live page stays as it is. Then switch to it, now or at a set time.',
            )}
            actions={<ActionButton label={t('Start a Draft')} action={starting} />}
          />
        )
      )}
    </>
  );
}

function OpenDraft({ page, draft: { publishAt, goBackAt, liveChanges } }: PageProps & { draft: DraftPlan }) {
  const { save, perform } = useEdit();
  const { data: review } = endpoints.useDraftGetQuery();
  const names = review?.conflicts.map(({ name }) => name) ?? [];
  const dialog = useDialog<'publish' | 'discard'>();
  const at = (time: string) => formatMoment(time, page.timeZone);
  const unschedule = () =>
    void perform(
      { method: 'DELETE', url: 'draft/schedule' },
      { success: { title: t('Switch called off') }, failure: FAILURE },
    );
  async function discard(): Promise<void> {
    await save({ method: 'DELETE', url: 'draft' });
    announceEnd({ title: t('Draft discarded'), description: t('History still has it.') });
  }

  return (
    <Panel
      title={t('Your Draft')}
      actions={<Chip tone={publishAt ? 'good' : 'neutral'}>{publishAt ? t('Scheduled') : t('Not scheduled')}</Chip>}
    >
      {publishAt && (
        <p>
          {goBackAt
            ? rich('It goes live on {moment}, until {end}. You can edit it until then.', {
                moment: <strong>{at(publishAt)}</strong>,
                end: at(goBackAt),
              })
            : rich('It goes live on {moment}. You can edit it until then.', {
                moment: <strong>{at(publishAt)}</strong>,
              })}
        </p>
      )}
      {liveChanges > 0 && (
        <p className="muted">
          {t('The live page has had {count, plural, one {# change} other {# changes}} since this draft began.', {
            count: liveChanges,
          })}{' '}
          {names.length > 0
            ? t('Changes there stay when you publish, except where the draft has changed the same thing.')
            : t('Changes there stay when you publish.')}
        </p>
      )}
      {review?.obstacle && (
        <Alert
          type="warning"
          showIcon
          title={t('As it is, this draft cannot go live.')}
          description={review.obstacle}
        />
      )}
      {publishAt && names.length > 0 && (
        <Alert
          type="warning"
          showIcon
          title={t('The draft and the live page have changed the same things.')}
          description={t("{names}. The draft's version goes live, unless you choose otherwise.", {
            names: shorten(say(names), 300),
          })}
          action={<Button onClick={() => dialog.open('publish')}>{t('Choose')}</Button>}
        />
      )}
      <PreviewLink />
      <div className="row">
        <Button type="primary" onClick={() => dialog.open('publish')}>
          {publishAt ? t('Change Time') : t('Publish Draft')}
        </Button>
        {publishAt && <Button onClick={unschedule}>{t('Call Off')}</Button>}
        {!IS_ON_DRAFT && <Button href={draftUrl()}>{t('Edit Draft')}</Button>}
        <Button danger onClick={() => dialog.open('discard')}>
          {t('Discard Draft')}
        </Button>
      </div>
      {dialog.subject === 'publish' && <PublishDraftDialog page={page} onClose={dialog.close} />}
      {dialog.subject === 'discard' && (
        <ConfirmDialog
          title={t('Discard this draft?')}
          okText={t('Discard')}
          fallback={FAILURE.fallback}
          onConfirm={discard}
          onClose={dialog.close}
        >
          <p>
            {t(
              'Your live page stays as it is, and the private link stops working. You can bring the draft back from History.',
            )}
          </p>
        </ConfirmDialog>
      )}
    </Panel>
  );
}

function PreviewLink() {
  const { data, isError, refetch } = endpoints.useDraftGetQuery();
  const id = useId();
  if (!data) return isError ? <LoadError title={t('Failed to load the private link')} onRetry={refetch} /> : null;
  const { previewUrl } = data;
  return (
    <div>
      <label htmlFor={id}>{t('Private preview link')}</label>
      <div className="row">
        <Input
          id={id}
          className={styles.link}
          readOnly
          dir="ltr"
          variant="filled"
          value={previewUrl}
          onFocus={({ target }) => target.select()}
        />
        <Button icon={<CopyOutlined aria-hidden />} onClick={() => void copyText(t('Private link'), previewUrl)}>
          {t('Copy')}
        </Button>
        <Button icon={<ExportOutlined aria-hidden />} href={previewUrl} target="_blank">
          {t('Open')}
        </Button>
      </div>
      <small className="muted">
        {t(
          'Anyone with it can see the draft, without signing in. Nothing there is counted. It changes when a member leaves.',
        )}
      </small>
    </div>
  );
}
