import { useEffect } from 'react';
import { useSearchParams } from 'react-router-dom';
import { roleAllows } from '@domain/access/roles';
import { SCREENS } from '@domain/api/screens';
import { useCan, useMyPages } from '@frontend/features/my-pages/use-my-pages';
import { useScheduleClock } from '@frontend/features/page/use-schedule-clock';
import { OwnReport } from '@frontend/features/promotions/own-report';
import { isPending, PromotionCard } from '@frontend/features/promotions/promotion-card';
import { PromotionForm } from '@frontend/features/promotions/promotion-form';
import { endpoints, FRESH } from '@frontend/lib/endpoints';
import { t } from '@frontend/lib/language';
import { loadUrl, urlOf } from '@frontend/lib/page-address';
import { EmptyState, LoadingCard, Screen } from '@frontend/lib/ui/layout';
import { LinkButton } from '@frontend/lib/ui/link-button';
import { LoadError } from '@frontend/lib/ui/load-error';

export default function Promotions() {
  const [params, setParams] = useSearchParams();
  const isChanging = endpoints.endpoints.promotionsList.useQueryState().data?.some(isPending);
  const polling = { ...FRESH, pollingInterval: isChanging ? 1000 : 30_000 };
  const { data: promotions, isError, refetch } = endpoints.usePromotionsListQuery(undefined, polling);
  const editable = useMyPages().pages.find(({ role }) => roleAllows(role, 'edit'));
  const [edited, reported] = ['edit', 'report'].map((name) => promotions?.find(({ id }) => id === params.get(name)));

  // Asks again at each start and end.
  const lastBoundary = useScheduleClock(
    promotions?.map(({ startAt, endAt }) => ({
      start: startAt ?? undefined,
      end: endAt ?? undefined,
      timezone: 'UTC',
    })) ?? [],
  );
  useEffect(() => void refetch(), [lastBoundary, refetch]);

  // The form's uploads and look-ups go to the tab's page, which she may only be able to read.
  const isElsewhere = !useCan('edit') && editable && params.has('edit');
  const formUrl = isElsewhere && urlOf(`${SCREENS.promotions}?${params.toString()}`, editable.id);
  useEffect(() => void (formUrl && loadUrl(formUrl)), [formUrl]);

  if (formUrl) return <LoadingCard />;
  if (reported) return <OwnReport promotion={reported} />;
  if (edited ?? params.get('edit') === 'new')
    return (
      <Screen
        title={edited ? t('Edit Promotion') : t('New Promotion')}
        actions={<LinkButton to={SCREENS.promotions}>{t('Back')}</LinkButton>}
        isNarrow
      >
        <PromotionForm key={edited?.id} promotion={edited} onDone={() => setParams({}, { replace: true })} />
      </Screen>
    );

  const create = editable && (
    <LinkButton type="primary" to="?edit=new">
      {t('New Promotion')}
    </LinkButton>
  );
  return (
    <Screen
      title={t('Promotions')}
      description={t('Put a link on many pages at once, and take it off again.')}
      actions={create}
      isNarrow
    >
      {isError && <LoadError title={t('Failed to load the promotions')} onRetry={refetch} />}
      {!promotions && !isError && <LoadingCard />}
      {promotions?.length === 0 && <EmptyState title={t('No promotions yet')} />}
      {promotions?.map((promotion) => (
        <PromotionCard key={promotion.id} promotion={promotion} />
      ))}
    </Screen>
  );
}
