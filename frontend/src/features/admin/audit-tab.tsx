import { endpoints } from '@frontend/lib/endpoints';
import { formatMoment, joinFacts } from '@frontend/lib/format';
import { t } from '@frontend/lib/language';
import { Panel } from '@frontend/lib/ui/layout';
import { Row } from '@frontend/lib/ui/rows';
import { PagedList, useListQuery } from './paged-list';

const ACTIONS: Record<string, string> = {
  'account.create': t('Account: create'),
  'account.block': t('Account: block'),
  'account.unblock': t('Account: unblock'),
  'account.confirm': t('Account: confirm'),
  'account.resetLink': t('Account: reset link'),
  'account.setEmail': t('Account: set email'),
  'account.removeFactor': t('Account: remove factor'),
  'account.addPage': t('Account: add page'),
  'account.delete': t('Account: delete'),
  'account.makeOperator': t('Account: make operator'),
  'account.unmakeOperator': t('Account: unmake operator'),
  'page.block': t('Page: block'),
  'page.unblock': t('Page: unblock'),
  'page.badge': t('Page: badge'),
  'page.unbadge': t('Page: unbadge'),
  'page.trust': t('Page: trust'),
  'page.distrust': t('Page: distrust'),
  'page.addDomain': t('Page: add domain'),
  'page.removeDomain': t('Page: remove domain'),
  'page.setMember': t('Page: set member'),
  'page.delete': t('Page: delete'),
  'host.ban': t('Host: ban'),
  'host.unban': t('Host: unban'),
  'report.dismiss': t('Report: dismiss'),
  'report.delete': t('Report: delete'),
  'site.invite': t('Site: invite'),
  'site.replay': t('Site: replay'),
  'page.stopMailing': t('Page: stop mailing'),
  'site.retryJob': t('Site: retry job'),
  'site.setBrand': t('Site: set name and look'),
  'site.invitePeople': t('Site: invite people'),
  'site.moveIn': t('Site: move in from LinkStack'),
  'site.backUp': t('Site: back up'),
  'site.setTexts': t('Site: set texts'),
};

export function AuditTab() {
  const list = useListQuery();
  const result = endpoints.useDirectoryAuditQuery(String(list.offset));
  return (
    <Panel
      title={t('Audit List')}
      description={t('What operators have done to accounts, pages and the site, here or on the command line.')}
    >
      <PagedList
        label={t('Audit list')}
        list={list}
        result={result}
        whenFailed={t('Failed to load audit list')}
        whenEmpty={t('Nothing yet')}
      >
        {({ id, at, operator, action, subject, detail }) => (
          <Row
            key={id}
            title={ACTIONS[action] ?? action}
            note={joinFacts(
              subject,
              detail && t('“{title}”', { title: detail }),
              operator === null ? t('by the command line') : t('by {operator}', { operator }),
              formatMoment(at),
            )}
          />
        )}
      </PagedList>
    </Panel>
  );
}
