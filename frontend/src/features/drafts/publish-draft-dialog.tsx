import { Alert } from 'antd';
import { useState } from 'react';
import { msg } from '@domain/messages/rule.generated';
import { clockTime, dayAt, parseMoment } from '@domain/page/schedule';
import { invalid } from '@domain/refusal';
import { problemWith } from '@frontend/lib/api';
import { endpoints } from '@frontend/lib/endpoints';
import { formatMoment, nameOfZone } from '@frontend/lib/format';
import { t } from '@frontend/lib/language';
import { toast } from '@frontend/lib/toast/toast';
import { Dialog } from '@frontend/lib/ui/dialog';
import { KeptNotice } from '@frontend/lib/ui/form';
import { Toggle } from '@frontend/lib/ui/toggle';
import { useUnsaved } from '@frontend/lib/unsaved/store';
import { useActionId } from '@frontend/lib/use-action-id';
import { useSubmit } from '@frontend/lib/use-submit';
import styles from '../links/links.module.css';
import { Moment } from '../links/schedule-field';
import { useEdit } from '../page/use-edit';
import type { PageProps } from '../page/with-page';
import { DraftConflicts, useChoices } from './draft-conflicts';
import { announceEnd } from './draft-mode';

/** Local times in the page's time zone. */
interface Times {
  at?: string;
  until?: string;
}

export function PublishDraftDialog({ page: { draft, timeZone }, onClose }: PageProps & { onClose: () => void }) {
  const { save } = useEdit();
  const onClocks = (time?: string | null) => (time ? clockTime(Date.parse(time), timeZone) : undefined);
  const [typed, setTyped] = useUnsaved<Times>('publish-draft');
  const [wasKept] = useState(typed !== undefined);
  const { at, until } = typed ?? { at: onClocks(draft?.publishAt), until: onClocks(draft?.goBackAt) };
  const conflicts = endpoints.useDraftGetQuery().data?.conflicts ?? [];
  const { choices, choose } = useChoices(conflicts);
  const once = useActionId();

  const { submit, isSubmitting, error, clearError } = useSubmit<void>(async (_none, isStillOpen) => {
    for (const time of [at, until]) {
      if (time !== undefined && problemWith(() => parseMoment(time, 'time', timeZone)))
        throw invalid('schedule_invalid', msg.momentRequired());
    }
    if (conflicts.some(({ id }) => !choices[id])) throw invalid('draft_conflict', msg.choicesRequired());
    await once({ at, until, choices }, ({ body, 'idempotency-key': key }) =>
      save({ method: 'POST', url: 'draft/publish', body }, key),
    );
    setTyped(undefined);
    if (at === undefined) announceEnd({ title: t('Draft published'), description: t('It is your live page now.') });
    else toast({ title: t('Switch scheduled'), description: formatMoment(parseMoment(at, 'at', timeZone), timeZone) });
    if (isStillOpen()) onClose();
  }, t('The draft could not be published. Please try again.'));

  const changing = (name: keyof Times) => (time?: string) => {
    clearError();
    setTyped({ at, until, [name]: time });
  };
  const nextMidnight = () =>
    `${dayAt(parseMoment(`${dayAt(Date.now(), timeZone)}T12:00`, 'noon', timeZone) + 24 * 60 * 60_000, timeZone)}T00:00`;

  return (
    <Dialog
      title={t('Publish Draft')}
      footer={undefined}
      okText={at === undefined ? t('Publish Now') : t('verb|Schedule')}
      confirmLoading={isSubmitting}
      onOk={() => submit()}
      onClose={onClose}
    >
      <div className="stack" style={{ marginBlock: 16 }}>
        {wasKept && typed && <KeptNotice onDiscard={() => setTyped(undefined)} />}
        {error && <Alert type="error" showIcon title={error} />}
        <DraftConflicts
          conflicts={conflicts}
          choices={choices}
          onChoose={(conflict, side) => {
            clearError();
            choose(conflict, side);
          }}
        />
        <div>
          <Toggle
            label={t('At a set time')}
            description={t('It happens by itself, even while you sleep.')}
            isOn={at !== undefined}
            onChange={(isOn) => changing('at')(isOn ? nextMidnight() : undefined)}
          />
          {at !== undefined && (
            <div className={styles.schedule}>
              <Moment
                labels={[t('Switch date'), t('Switch time')]}
                value={at}
                defaultTime="00:00"
                onChange={changing('at')}
              />
            </div>
          )}
        </div>
        <div>
          <Toggle
            label={t('Go back later')}
            description={t("The draft's changes are taken back. Other changes stay.")}
            isOn={until !== undefined}
            onChange={(isOn) => changing('until')(isOn ? '' : undefined)}
          />
          {until !== undefined && (
            <div className={styles.schedule}>
              <Moment
                labels={[t('Return date'), t('Return time')]}
                value={until}
                defaultTime="00:00"
                onChange={changing('until')}
              />
            </div>
          )}
        </div>
        {(at ?? until) !== undefined && (
          <small className="muted">
            {t("Times are in your page's time zone, {zone}.", { zone: nameOfZone(timeZone) })}
          </small>
        )}
      </div>
    </Dialog>
  );
}
