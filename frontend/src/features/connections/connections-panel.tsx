import { useState } from 'react';
import { endpoints, FRESH } from '@frontend/lib/endpoints';
import { formatNumber, withoutScheme } from '@frontend/lib/format';
import { LOCALE, t } from '@frontend/lib/language';
import { Fold } from '@frontend/lib/ui/fold';
import { Panel } from '@frontend/lib/ui/layout';
import type { PageProps } from '../page/with-page';
import { OwnDomain } from './own-domain';
import { PageWebhooks } from './page-webhooks';

/** Folded, as most pages need neither. */
export function ConnectionsPanel({ page }: PageProps) {
  const sendsWebhooks = endpoints.useSiteInfoQuery().data?.sendsWebhooks;
  const [opened, setOpened] = useState<'domain' | 'webhooks'>();
  const fold = (name: typeof opened) => ({
    isOpen: opened === name,
    onToggle: (isOpen: boolean) => setOpened(isOpen ? name : undefined),
  });
  return (
    <Panel title={t('Connections')}>
      <Fold
        summary={
          <>
            {t('Your own domain')}{' '}
            {page.ownOrigin && (
              <span className="muted">
                · <bdi dir="ltr">{withoutScheme(page.ownOrigin)}</bdi>
              </span>
            )}
          </>
        }
        {...fold('domain')}
      >
        <OwnDomain />
      </Fold>
      {sendsWebhooks && (
        <Fold summary={<WebhooksSummary />} {...fold('webhooks')}>
          <PageWebhooks page={page} />
        </Fold>
      )}
    </Panel>
  );
}

/** Says what an owner should know without opening the fold. */
function WebhooksSummary() {
  const { data: webhooks = [] } = endpoints.useWebhooksListQuery(undefined, FRESH);
  const inherited = webhooks.filter(({ isInherited }) => isInherited).length;
  const troubled = webhooks.filter(({ state }) => state !== 'active').length;
  const notes = [
    troubled > 0 && t('{count, number} not working', { count: troubled }),
    inherited > 0 && t('{count, number} from a former owner', { count: inherited }),
  ].filter((note) => note !== false);
  const summary =
    new Intl.ListFormat(LOCALE, { type: 'unit', style: 'short' }).format(notes) || formatNumber(webhooks.length);
  return (
    <>
      {t('Webhooks')} {webhooks.length > 0 && <span className="muted">· {summary}</span>}
    </>
  );
}
