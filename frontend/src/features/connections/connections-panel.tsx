import { useState } from 'react';
import { withoutScheme } from '../../lib/format';
import { Fold } from '../../lib/ui/fold';
import { Panel } from '../../lib/ui/layout';
import type { PageProps } from '../page/with-page';
import { siteApi } from '../site/site-api';
import { OwnDomain } from './own-domain';
import { PageWebhooks } from './page-webhooks';

/** Folded, as most pages need neither. */
export function ConnectionsPanel({ page }: PageProps) {
  const sendsWebhooks = siteApi.useSiteQuery().data?.sendsWebhooks;
  const [opened, setOpened] = useState<'domain' | 'webhooks'>();
  const fold = (name: typeof opened) => ({
    isOpen: opened === name,
    onToggle: (isOpen: boolean) => setOpened(isOpen ? name : undefined),
  });
  return (
    <Panel title="Connections">
      <Fold
        summary={
          <>Your own domain {page.ownOrigin && <span className="muted">· {withoutScheme(page.ownOrigin)}</span>}</>
        }
        {...fold('domain')}
      >
        <OwnDomain />
      </Fold>
      {sendsWebhooks && (
        <Fold summary="Webhooks" {...fold('webhooks')}>
          <PageWebhooks page={page} />
        </Fold>
      )}
    </Panel>
  );
}
