import { CopyOutlined, ExportOutlined } from '@ant-design/icons';
import { Button, Input } from 'antd';
import { useId } from 'react';
import type { DraftPlan } from '../../../../domain/api/page';
import { api } from '../../lib/api';
import { copyText } from '../../lib/copy-text';
import { formatMoment } from '../../lib/format';
import { IS_ON_DRAFT } from '../../lib/page-address';
import { ConfirmDialog } from '../../lib/ui/confirm-dialog';
import { Chip, Panel } from '../../lib/ui/layout';
import { LoadError } from '../../lib/ui/load-error';
import { useDialog } from '../../lib/use-dialog';
import { useSubmit } from '../../lib/use-submit';
import { useEdit } from '../page/use-edit';
import type { PageProps } from '../page/with-page';
import { announceEnd, draftUrl, openDraft } from './draft-mode';
import styles from './drafts.module.css';
import { LiveChanges, PublishDraftDialog } from './publish-draft-dialog';

const draftApi = api.injectEndpoints({
  endpoints: (build) => ({
    draft: build.query<{ previewUrl: string }, void>({ query: () => ({ url: 'draft' }), providesTags: ['Page'] }),
  }),
});

const FAILURE = { title: 'Draft Not Changed', fallback: 'That did not work. Please try again.' };

export function DraftPanel({ page }: PageProps) {
  const { perform } = useEdit();
  const starting = useSubmit<void>(
    () => perform({ method: 'POST', url: 'draft' }, { failure: FAILURE, onSuccess: openDraft }),
    FAILURE.fallback,
  );
  const keep = () =>
    void perform(
      { method: 'DELETE', url: 'draft/way-back' },
      { success: { title: 'This version stays' }, failure: FAILURE },
    );

  return (
    <>
      {page.goBackAt && (
        <Panel
          title="Going Back"
          description={`Your earlier page returns on ${formatMoment(page.goBackAt, page.timeZone)}. It replaces whatever is live then, which History keeps.`}
          actions={<Button onClick={keep}>Keep This Version</Button>}
        />
      )}
      {page.draft ? (
        <OpenDraft page={page} draft={page.draft} />
      ) : (
        page.isPublished && (
          <Panel
            title="Prepare a Draft"
            description="Work on a copy while your live page stays as it is. Then switch to it, now or at a set time."
            actions={
              <Button loading={starting.isSubmitting} onClick={() => starting.submit()}>
                Start a Draft
              </Button>
            }
          />
        )
      )}
    </>
  );
}

function OpenDraft({ page, draft: { publishAt, goBackAt, liveChanges } }: PageProps & { draft: DraftPlan }) {
  const { save, perform } = useEdit();
  const dialog = useDialog<'publish' | 'discard'>();
  const at = (time: string) => formatMoment(time, page.timeZone);
  const unschedule = () =>
    void perform(
      { method: 'DELETE', url: 'draft/schedule' },
      { success: { title: 'Switch called off' }, failure: FAILURE },
    );
  async function discard(): Promise<void> {
    await save({ method: 'DELETE', url: 'draft' });
    announceEnd({ title: 'Draft discarded', description: 'History still has it.' });
  }

  return (
    <Panel
      title="Your Draft"
      actions={<Chip tone={publishAt ? 'good' : 'neutral'}>{publishAt ? 'Scheduled' : 'Not scheduled'}</Chip>}
    >
      {publishAt && (
        <p>
          It goes live on <strong>{at(publishAt)}</strong>
          {goBackAt && `, until ${at(goBackAt)}`}. You can edit it until then.
        </p>
      )}
      <LiveChanges count={liveChanges} />
      <PreviewLink />
      <div className="row">
        <Button type="primary" onClick={() => dialog.open('publish')}>
          {publishAt ? 'Change Time' : 'Publish Draft'}
        </Button>
        {publishAt && <Button onClick={unschedule}>Call Off</Button>}
        {!IS_ON_DRAFT && <Button href={draftUrl()}>Edit Draft</Button>}
        <Button danger onClick={() => dialog.open('discard')}>
          Discard Draft
        </Button>
      </div>
      {dialog.subject === 'publish' && <PublishDraftDialog page={page} onClose={dialog.close} />}
      {dialog.subject === 'discard' && (
        <ConfirmDialog
          title="Discard this draft?"
          okText="Discard"
          fallback={FAILURE.fallback}
          onConfirm={discard}
          onClose={dialog.close}
        >
          <p>
            Your live page stays as it is, and the private link stops working. You can bring the draft back from
            History.
          </p>
        </ConfirmDialog>
      )}
    </Panel>
  );
}

function PreviewLink() {
  const { data, isError, refetch } = draftApi.useDraftQuery();
  const id = useId();
  if (!data) return isError ? <LoadError title="Failed to load the private link" onRetry={refetch} /> : null;
  const { previewUrl } = data;
  return (
    <div>
      <label htmlFor={id}>Private preview link</label>
      <div className="row">
        <Input
          id={id}
          className={styles.link}
          readOnly
          variant="filled"
          value={previewUrl}
          onFocus={({ target }) => target.select()}
        />
        <Button icon={<CopyOutlined aria-hidden />} onClick={() => void copyText('Private link', previewUrl)}>
          Copy
        </Button>
        <Button icon={<ExportOutlined aria-hidden />} href={previewUrl} target="_blank">
          Open
        </Button>
      </div>
      <small className="muted">Anyone with it can see the draft, without signing in. Nothing there is counted.</small>
    </div>
  );
}
