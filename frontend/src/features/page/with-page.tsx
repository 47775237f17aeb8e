import { Skeleton } from 'antd';
import type { ReactNode } from 'react';
import type { PageView } from '@domain/api/page';
import { reasonFor } from '@frontend/lib/api';
import { t } from '@frontend/lib/language';
import { LoadError } from '@frontend/lib/ui/load-error';
import { usePage } from './use-page';

export interface PageProps {
  page: PageView;
}

interface Props {
  children: (page: PageView) => ReactNode;
  failure?: { title: string; fallback: string };
}

const PAGE_FAILURE = {
  title: t('Error Loading Your Page'),
  fallback: t('Failed to load your page. Please try again.'),
};

/** The loading and error states that every editing screen shares. */
export function WithPage({ children, failure = PAGE_FAILURE }: Props) {
  const { page, error, refetch } = usePage();
  if (page) return children(page);
  if (error)
    return <LoadError title={failure.title} description={reasonFor(error) ?? failure.fallback} onRetry={refetch} />;
  return (
    <div className="card stack" role="status" aria-label={t('Loading')}>
      <Skeleton active title={false} paragraph={{ rows: 4 }} />
      <Skeleton active title={false} paragraph={{ rows: 4 }} />
    </div>
  );
}
