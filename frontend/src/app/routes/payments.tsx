import { useCan } from '@frontend/features/my-pages/use-my-pages';
import { type PageProps, WithPage } from '@frontend/features/page/with-page';
import { OrdersPanel } from '@frontend/features/payments/orders-panel';
import { StripePanel } from '@frontend/features/payments/stripe-panel';
import { TipsPanel } from '@frontend/features/payments/tips-panel';
import { endpoints } from '@frontend/lib/endpoints';
import { t } from '@frontend/lib/language';
import { Screen } from '@frontend/lib/ui/layout';

export default function Payments() {
  return (
    <Screen
      title={t('Payments')}
      description={t('Every owner is told when someone changes where the money goes.')}
      isNarrow
    >
      <WithPage>{(page) => <Panels page={page} />}</WithPage>
    </Screen>
  );
}

function Panels({ page }: PageProps) {
  const allowsSelling = endpoints.useSiteInfoQuery().data?.allowsSelling;
  const tips = useCan('manage') && <TipsPanel page={page} />;
  // What the page uses comes first.
  const isForTips = page.usedKinds.includes('tips') && !page.usedKinds.includes('product');
  return (
    <>
      <OrdersPanel page={page} />
      {isForTips && tips}
      {(allowsSelling === true || page.payments.stripeKey) && <StripePanel page={page} />}
      {!isForTips && tips}
    </>
  );
}
