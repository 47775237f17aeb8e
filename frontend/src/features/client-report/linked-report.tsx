import { Button } from 'antd';
import type { ReactNode } from 'react';
import { reasonFor } from '@frontend/lib/api';
import { failureOf } from '@frontend/lib/failure';
import { t } from '@frontend/lib/language';
import { Notice, Waiting } from '@frontend/lib/ui/layout';

interface Props<Report> {
  query: { currentData?: Report; error?: unknown; refetch: () => unknown };
  children: (report: Report, toolbar: ReactNode) => ReactNode;
}

/** What a client gets from a link. It needs no account. */
export function LinkedReport<Report>({ query: { currentData, error, refetch }, children }: Props<Report>) {
  if (failureOf(error).code === 'report_not_found')
    return <Notice title={t('This link no longer works')} description={reasonFor(error)} />;
  if (error) {
    const retry = <Button onClick={() => void refetch()}>{t('Try Again')}</Button>;
    return <Notice title={t('The report could not be loaded')} description={reasonFor(error)} actions={retry} />;
  }
  if (!currentData) return <Waiting text={t('Loading...')} />;
  return children(currentData, <Button onClick={() => print()}>{t('Print or Save as PDF')}</Button>);
}
