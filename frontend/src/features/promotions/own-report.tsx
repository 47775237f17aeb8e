import type { Promotion } from '@domain/api/promotions';
import { SCREENS } from '@domain/api/screens';
import { endpoints, FRESH } from '@frontend/lib/endpoints';
import { t } from '@frontend/lib/language';
import { ActionButton } from '@frontend/lib/ui/action-button';
import { ConfirmRemoval } from '@frontend/lib/ui/confirm-removal';
import { Copyable } from '@frontend/lib/ui/copyable';
import { Dialog } from '@frontend/lib/ui/dialog';
import { LinkButton } from '@frontend/lib/ui/link-button';
import { NotLoaded } from '@frontend/lib/ui/load-error';
import { useDialog } from '@frontend/lib/use-dialog';
import { useSubmit } from '@frontend/lib/use-submit';
import { PromotionSheet } from './report-sheet';

const KEEP_FRESH = { ...FRESH, pollingInterval: 60_000 };

/** The sheet that the client gets, with the means to send it. */
export function OwnReport({ promotion: { id, name, mayEdit } }: { promotion: Promotion }) {
  const { data: report, error, refetch } = endpoints.usePromotionReportsReadQuery(id, KEEP_FRESH);
  const [share] = endpoints.usePromotionReportsShareMutation();
  const [revoke] = endpoints.usePromotionReportsRevokeMutation();
  const link = useDialog<string>();
  const sharing = useSubmit<void>(
    async () => link.open((await share(id).unwrap()).url),
    t('No link was made. Please try again.'),
    t('Error'),
  );

  if (!report)
    return (
      <div className="container screen">
        <NotLoaded title={t('The report could not be loaded')} error={error} onRetry={refetch} />
      </div>
    );
  const toolbar = (
    <>
      <LinkButton to={SCREENS.promotions}>{t('Back')}</LinkButton>
      <ActionButton type="primary" label={t('Link for the Client')} action={sharing} />
    </>
  );
  return (
    <>
      <PromotionSheet report={report} toolbar={toolbar} />
      {link.subject && (
        <Dialog title={t('Share This Report')} onClose={link.close}>
          <div className="stack">
            <p>
              {t(
                'Anyone with this link sees the report as it grows, and nothing else. It works until it is revoked, or its maker leaves.',
              )}
            </p>
            <Copyable label={t('Link')} text={link.subject} />
            {mayEdit && (
              <div>
                <ConfirmRemoval
                  verb={t('Revoke')}
                  name={name}
                  consequence={t('Nobody can open it after that.')}
                  done={t('Link revoked')}
                  onRemove={() => revoke(id).unwrap().then(link.close)}
                />
              </div>
            )}
          </div>
        </Dialog>
      )}
    </>
  );
}
