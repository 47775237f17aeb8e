import { Alert, Button, Checkbox, Form as AntForm, Input } from 'antd';
import {
  type DeliveryView,
  type NewWebhook,
  WEBHOOK_EVENTS,
  type WebhookEvent,
  type WebhookView,
} from '@domain/api/webhooks';
import { parseWebAddress } from '@domain/page/social-link';
import { endpoints, FRESH } from '@frontend/lib/endpoints';
import { formatMoment, joinFacts, withoutScheme } from '@frontend/lib/format';
import { t } from '@frontend/lib/language';
import { ActionButton } from '@frontend/lib/ui/action-button';
import { ConfirmRemoval } from '@frontend/lib/ui/confirm-removal';
import { Copyable } from '@frontend/lib/ui/copyable';
import { Dialog } from '@frontend/lib/ui/dialog';
import { Form, ruleOf, Submit } from '@frontend/lib/ui/form';
import { Chip, EmptyState } from '@frontend/lib/ui/layout';
import { LoadError, NotLoaded } from '@frontend/lib/ui/load-error';
import { Row, Rows } from '@frontend/lib/ui/rows';
import { VERBATIM } from '@frontend/lib/ui/verbatim';
import { useUnsaved } from '@frontend/lib/unsaved/store';
import { useActionId } from '@frontend/lib/use-action-id';
import { useDialog } from '@frontend/lib/use-dialog';
import { useSubmit } from '@frontend/lib/use-submit';
import type { PageProps } from '../page/with-page';

const EVENT_LABELS: Record<WebhookEvent, string> = {
  'page.changed': t('Any change to the page'),
  'page.published': t('Published'),
  'page.unpublished': t('Unpublished'),
  'subscriber.added': t('A new subscriber'),
  'message.received': t('A new message'),
  'order.paid': t('A sale'),
  'order.refunded': t('A refund'),
  'alert.raised': t('An alert'),
};

const DELIVERY_STATES: Record<DeliveryView['state'], string> = {
  pending: t('Pending'),
  delivered: t('Delivered'),
  failed: t('Failed'),
};

const EXAMPLE_URL = 'https://example.com/hooks/linkfold';

const TROUBLES = {
  failing: { label: t('Failing'), note: t('A message did not arrive for a day.') },
  disabled: {
    label: t('Switched off'),
    note: t('Its receiver asked for no more. A test that arrives switches it on again.'),
  },
};

const describe = ({ events, state, isInherited }: WebhookView) =>
  joinFacts(
    ...events.map((event) => EVENT_LABELS[event]),
    isInherited && t('Added by a former owner'),
    state !== 'active' && TROUBLES[state].note,
  );

interface Values {
  url: string;
  events: WebhookEvent[];
}

export function PageWebhooks({ page }: PageProps) {
  const { data: webhooks, isError, refetch } = endpoints.useWebhooksListQuery();
  const [remove] = endpoints.useWebhooksDeleteMutation();
  const [added, setAdded] = useUnsaved<NewWebhook>('webhooks/new', { isSecret: true });
  const opened = useDialog<string>();

  async function deleteWebhook(id: string): Promise<void> {
    await remove(id).unwrap();
    if (id === added?.id) setAdded(undefined);
  }

  if (!webhooks) return <NotLoaded isError={isError} title={t('Failed to load your webhooks')} onRetry={refetch} />;

  return (
    <>
      <p className="muted">
        {t(
          'Tell another service when something happens here. Messages are signed by the Standard Webhooks scheme, and retried for a day.',
        )}
      </p>
      {webhooks.length > 0 && (
        <Rows label={t('Webhooks')}>
          {webhooks.map((webhook) => (
            <Row
              key={webhook.id}
              title={withoutScheme(webhook.url)}
              tag={webhook.state !== 'active' && <Chip tone="accent">{TROUBLES[webhook.state].label}</Chip>}
              note={describe(webhook)}
            >
              <Button onClick={() => opened.open(webhook.id)}>{t('Deliveries')}</Button>
              <ConfirmRemoval
                verb={t('Delete')}
                name={webhook.url}
                consequence={t('Nothing more is sent there.')}
                done={t('Webhook deleted')}
                onRemove={() => deleteWebhook(webhook.id)}
              />
            </Row>
          ))}
        </Rows>
      )}
      {added ? (
        <>
          <Alert
            type="warning"
            showIcon
            title={t('Save this secret now, to check signatures with. It is not shown again.')}
          />
          <Copyable label={t('Secret')} text={added.secret} />
          <div>
            <Button type="primary" onClick={() => setAdded(undefined)}>
              {t('I Have Saved It')}
            </Button>
          </div>
        </>
      ) : (
        <WebhookForm onAdded={setAdded} />
      )}
      {opened.subject && <DeliveriesDialog id={opened.subject} timeZone={page.timeZone} onClose={opened.close} />}
    </>
  );
}

function WebhookForm({ onAdded }: { onAdded: (webhook: NewWebhook) => void }) {
  const [add] = endpoints.useWebhooksCreateMutation();
  const withActionId = useActionId();
  const submission = useSubmit(
    async (values: Values) => onAdded(await withActionId(values, (keyed) => add(keyed).unwrap())),
    t('The webhook could not be added. Please try again.'),
  );
  return (
    <Form<Values> name="webhook" submission={submission} initialValues={{ url: '', events: ['page.changed'] }}>
      <AntForm.Item name="url" label={t('Webhook URL')} rules={ruleOf(parseWebAddress)}>
        <Input placeholder={EXAMPLE_URL} dir="ltr" inputMode="url" autoComplete="off" {...VERBATIM} />
      </AntForm.Item>
      <AntForm.Item name="events" rules={[{ required: true, message: t('Choose at least one') }]}>
        <Checkbox.Group
          style={{ display: 'grid', gap: 8 }}
          options={WEBHOOK_EVENTS.map((value) => ({ value, label: EVENT_LABELS[value] }))}
        />
      </AntForm.Item>
      <Submit label={t('Add Webhook')} />
    </Form>
  );
}

const KEEP_FRESH = { ...FRESH, pollingInterval: 3000 };

function DeliveriesDialog({ id, timeZone, onClose }: { id: string; timeZone: string; onClose: () => void }) {
  const { data: deliveries, isError, refetch } = endpoints.useWebhooksDeliveriesQuery(id, KEEP_FRESH);
  const [test] = endpoints.useWebhooksTestMutation();
  const testing = useSubmit<void>(
    () => test(id).unwrap().then(refetch),
    t('The test could not be sent. Please try again.'),
  );
  const noteOf = ({ createdAt, result, nextAttemptAt }: DeliveryView) =>
    joinFacts(
      formatMoment(createdAt, timeZone),
      result,
      result && nextAttemptAt && t('Next try: {moment}', { moment: formatMoment(nextAttemptAt, timeZone) }),
    );
  return (
    <Dialog title={t('Recent deliveries')} onClose={onClose}>
      <div className="stack">
        <div>
          <ActionButton label={t('Send a Test')} action={testing} />
        </div>
        {testing.error && <Alert type="error" showIcon title={testing.error} />}
        {isError && <LoadError title={t('Failed to load the deliveries')} onRetry={refetch} />}
        {deliveries?.length === 0 && <EmptyState title={t('Nothing has been sent in the last 7 days')} />}
        <Rows label={t('Deliveries')}>
          {deliveries?.map((delivery) => (
            <Row
              key={delivery.id}
              title={delivery.type}
              note={noteOf(delivery)}
              tag={
                <Chip tone={delivery.state === 'delivered' ? 'good' : 'accent'}>{DELIVERY_STATES[delivery.state]}</Chip>
              }
            />
          ))}
        </Rows>
      </div>
    </Dialog>
  );
}
