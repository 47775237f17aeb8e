import { capitalized } from '@domain/text';
import { endpoints } from '@frontend/lib/endpoints';
import { formatMoment } from '@frontend/lib/format';
import { t } from '@frontend/lib/language';
import { Panel } from '@frontend/lib/ui/layout';
import { Row } from '@frontend/lib/ui/rows';
import { PagedList, useListQuery } from './paged-list';

/** `account.resetLink` reads as "Account: reset link". */
const wordsFor = (action: string) => capitalized(action.replace('.', ': ').replace(/[A-Z]/g, ' $&').toLowerCase());

export function AuditTab() {
  const list = useListQuery();
  const result = endpoints.useDirectoryAuditQuery(String(list.offset));
  return (
    <Panel
      title={t('Audit List')}
      description={t('Everything that an operator has done, here or on the command line.')}
    >
      <PagedList label={t('Audit list')} list={list} result={result} whenEmpty={t('Nothing yet')}>
        {({ id, at, operator, action, subject, detail }) => (
          <Row
            key={id}
            title={wordsFor(action)}
            note={[subject, detail && `“${detail}”`, `by ${operator ?? 'the command line'}`, formatMoment(at)]
              .filter(Boolean)
              .join(' · ')}
          />
        )}
      </PagedList>
    </Panel>
  );
}
