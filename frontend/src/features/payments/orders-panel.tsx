import { Button } from 'antd';
import { useState } from 'react';
import type { Order, OrderStatus } from '@domain/api/orders';
import { formatMoney } from '@domain/payments/format-money';
import { endpoints, FRESH } from '@frontend/lib/endpoints';
import { formatMoment } from '@frontend/lib/format';
import { LOCALE, t } from '@frontend/lib/language';
import { ConfirmRemoval } from '@frontend/lib/ui/confirm-removal';
import { Copyable } from '@frontend/lib/ui/copyable';
import { Dialog } from '@frontend/lib/ui/dialog';
import { DownloadButton } from '@frontend/lib/ui/download-button';
import { Chip, EmptyState, Panel } from '@frontend/lib/ui/layout';
import { Pager } from '@frontend/lib/ui/list-controls';
import { NotLoaded } from '@frontend/lib/ui/load-error';
import { Row, Rows } from '@frontend/lib/ui/rows';
import { useDialog } from '@frontend/lib/use-dialog';
import { useIsStillOpen } from '@frontend/lib/use-is-still-open';
import { rowText } from '../analytics/row-names';
import { useCan } from '../my-pages/use-my-pages';
import type { PageProps } from '../page/with-page';

const PAGE_SIZE = 10;

const STATUSES: Record<OrderStatus, string> = {
  processing: t('Awaiting payment'),
  paid: t('Paid'),
  refunded: t('Refunded'),
  failed: t('Failed'),
};

const money = (amount: number, { currency }: Order) => formatMoney(amount, currency, LOCALE);

export function OrdersPanel({ page }: PageProps) {
  const [offset, setOffset] = useState(0);
  const query = { offset: String(offset), limit: String(PAGE_SIZE) };
  const { data, isError, refetch } = endpoints.useOrdersListQuery(query, { ...FRESH, pollingInterval: 30_000 });
  const opened = useDialog<Order>();
  if (data?.total === 0 && !page.payments.stripeKey) return null;
  const csv = { url: 'orders/export', fileName: `${page.username}-orders.csv` };
  const noteOf = (order: Order) =>
    [
      order.email,
      rowText('referrer', order.source),
      formatMoment(order.createdAt, page.timeZone),
      order.status === 'paid' && order.refunded > 0 && t('{amount} refunded', { amount: money(order.refunded, order) }),
      order.isTest && t('Test mode'),
    ]
      .filter(Boolean)
      // Isolated, or a date's first number would join the Latin name before it.
      .map((part) => `\u2068${part}\u2069`)
      .join(' · ');
  return (
    <Panel title={t('Orders')} actions={<DownloadButton label={t('Export CSV')} file={csv} disabled={!data?.total} />}>
      {!data && <NotLoaded isError={isError} title={t('Failed to load your orders')} onRetry={refetch} />}
      {data?.total === 0 && (
        <EmptyState
          title={t('No orders yet')}
          description={
            page.usedKinds.includes('product') ? undefined : t('Add a product to your page, in the builder.')
          }
        />
      )}
      <Rows label={t('Orders')}>
        {data?.items.map((order) => (
          <Row
            key={order.id}
            title={`${order.title} · ${money(order.amount, order)}`}
            tag={<Chip tone={order.status === 'paid' ? 'good' : 'accent'}>{STATUSES[order.status]}</Chip>}
            note={noteOf(order)}
          >
            <Button onClick={() => opened.open(order)}>{t('Details')}</Button>
          </Row>
        ))}
      </Rows>
      <Pager size={PAGE_SIZE} total={data?.total} offset={offset} onChange={setOffset} />
      {opened.subject && <OrderDialog order={opened.subject} onClose={opened.close} />}
    </Panel>
  );
}

function OrderDialog({ order, onClose }: { order: Order; onClose: () => void }) {
  const [remove] = endpoints.useOrdersDeleteMutation();
  const canManage = useCan('manage');
  const isStillOpen = useIsStillOpen();
  return (
    <Dialog title={order.title} onClose={onClose}>
      <div className="stack">
        <p className="as-typed" dir="auto">
          {[order.name, order.email, order.address].filter(Boolean).join('\n')}
        </p>
        <Copyable label={t("The buyer's link")} text={order.url} />
        <p className="muted">{t('Make refunds at Stripe. A full one ends this link.')}</p>
        {canManage && (
          <div>
            <ConfirmRemoval
              verb={t('Delete')}
              name={order.title}
              consequence={t("The order is erased for good, and the buyer's link ends.")}
              done={t('Order deleted')}
              onRemove={() =>
                remove(order.id)
                  .unwrap()
                  .then(() => isStillOpen() && onClose())
              }
            />
          </div>
        )}
      </div>
    </Dialog>
  );
}
