import { Link } from 'react-router-dom';
import { SCREENS } from '@domain/api/screens';
import { lacksPayments } from '@domain/blocks/visible';
import { endpoints } from '@frontend/lib/endpoints';
import { rich, t } from '@frontend/lib/language';
import { useCan } from '../my-pages/use-my-pages';
import { usePage } from '../page/use-page';

/** Says what a block that takes money still lacks, and who can set that up. */
export function SetupNote({ of }: { of: 'tips' | 'product' }) {
  const payments = usePage().page?.payments;
  const canManage = useCan('manage');
  const site = endpoints.useSiteInfoQuery().data;
  if (of === 'product' && site?.allowsSelling === false)
    return <p className="muted">{t('This site does not allow selling.')}</p>;
  if (!payments || !lacksPayments({ kind: of }, payments)) return null;
  const link = { payments: <Link to={SCREENS.payments}>{t('Payments')}</Link> };
  const forOwner =
    of === 'tips'
      ? rich('Visitors see this once you have said where tips go, in {payments}.', link)
      : rich('Visitors see this once you have connected Stripe, in {payments}.', link);
  return <p className="muted">{canManage ? forOwner : t('Visitors see this once an owner has set up payments.')}</p>;
}
