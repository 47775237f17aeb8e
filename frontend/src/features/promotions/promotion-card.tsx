import type { PromotionState } from '@domain/agency/promotion';
import type { Promotion } from '@domain/api/promotions';
import { endpoints } from '@frontend/lib/endpoints';
import { formatMoment, joinFacts } from '@frontend/lib/format';
import { t } from '@frontend/lib/language';
import { ActionButton } from '@frontend/lib/ui/action-button';
import { ConfirmRemoval } from '@frontend/lib/ui/confirm-removal';
import { Chip } from '@frontend/lib/ui/layout';
import { LinkButton } from '@frontend/lib/ui/link-button';
import { useQuickChange } from '@frontend/lib/use-submit';
import { PageProblems } from '../my-pages/page-problems';

const STATES: Record<PromotionState, string> = {
  scheduled: t('Scheduled'),
  running: t('Running'),
  ended: t('promotion|Ended'),
  withdrawn: t('promotion|Withdrawn'),
};

export const isPending = ({ pages }: Promotion) => pages.some(({ state }) => state === 'pending');

function progressOf(promotion: Promotion): string {
  const { pages, state } = promotion;
  const countOf = (wanted: string) => pages.filter((page) => page.state === wanted).length;
  if (isPending(promotion))
    return t('Changing {count, plural, one {# page} other {# pages}}…', { count: countOf('pending') });
  if (state !== 'running') return t('{count, plural, one {# page} other {# pages}}', { count: pages.length });
  return t('On {count, number} of {total, plural, one {# page} other {# pages}}', {
    count: countOf('showing'),
    total: pages.length,
  });
}

export function PromotionCard({ promotion }: { promotion: Promotion }) {
  const { id, name, state, startAt, endAt, pages, mayEdit } = promotion;
  const [update] = endpoints.usePromotionsUpdateMutation();
  const [withdraw] = endpoints.usePromotionsWithdrawMutation();
  const [forget] = endpoints.usePromotionsForgetMutation();
  const isOver = state === 'ended' || state === 'withdrawn';
  const retrying = useQuickChange(() => (isOver ? withdraw(id) : update({ id, body: {} })).unwrap());
  const problems = pages.flatMap(({ problem, ...page }) => (problem ? [{ ...page, ...problem }] : []));
  const facts = joinFacts(
    progressOf(promotion),
    startAt && t('from {time}', { time: formatMoment(startAt) }),
    endAt && state !== 'withdrawn' && t('until {time}', { time: formatMoment(endAt) }),
  );

  return (
    <section className="card stack" aria-label={name}>
      <div>
        <div className="row">
          <h2 style={{ overflowWrap: 'anywhere' }}>
            <bdi>{name}</bdi>
          </h2>
          <Chip tone={state === 'running' ? 'good' : 'neutral'}>{STATES[state]}</Chip>
        </div>
        <p className="muted" role="status">
          {facts}
        </p>
      </div>
      <PageProblems problems={problems} />
      <div className="row">
        {state !== 'scheduled' && <LinkButton to={`?report=${id}`}>{t('promotion|Report')}</LinkButton>}
        {mayEdit && !isOver && <LinkButton to={`?edit=${id}`}>{t('Edit')}</LinkButton>}
        {mayEdit && problems.length > 0 && <ActionButton label={t('Try Again')} action={retrying} />}
        {mayEdit && !isOver && (
          <ConfirmRemoval
            verb={t('promotion|Withdraw')}
            name={name}
            consequence={t('It leaves every page, and cannot be started again. Its report stays.')}
            done={t('Promotion withdrawn')}
            onRemove={() => withdraw(id).unwrap()}
          />
        )}
        {mayEdit && isOver && !isPending(promotion) && (
          <ConfirmRemoval
            verb={t('Delete')}
            name={name}
            consequence={t("Its report and the client's link go with it.")}
            done={t('Promotion deleted')}
            onRemove={() => forget(id).unwrap()}
          />
        )}
      </div>
    </section>
  );
}
