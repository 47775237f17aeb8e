import { Alert, Form as AntForm, Input } from 'antd';
import { endpoints, FRESH } from '@frontend/lib/endpoints';
import { rich, t } from '@frontend/lib/language';
import { toast } from '@frontend/lib/toast/toast';
import { ConfirmRemoval } from '@frontend/lib/ui/confirm-removal';
import { Form, Submit } from '@frontend/lib/ui/form';
import { Chip, Panel } from '@frontend/lib/ui/layout';
import { useSubmit } from '@frontend/lib/use-submit';
import { useCan } from '../my-pages/use-my-pages';
import type { PageProps } from '../page/with-page';

const KEYS_AT_STRIPE = 'https://dashboard.stripe.com/apikeys';
// eslint-disable-next-line linkfold/no-bare-text -- as Stripe's own screen names them
const PERMISSIONS = { write: 'Checkout Sessions, Webhook Endpoints', read: 'Payment Intents, Charges' };

export function StripePanel({ page }: PageProps) {
  const { data: state } = endpoints.usePaymentsStripeStateQuery(undefined, FRESH);
  const [disconnect] = endpoints.usePaymentsDisconnectMutation();
  const { data: site } = endpoints.useSiteInfoQuery();
  const canManage = useCan('manage');
  if (!state || !site) return null;
  return (
    <Panel
      title={t('Selling')}
      description={t('Buyers pay into your own Stripe account. Linkfold takes no share.')}
      actions={
        state.isConnected && (
          <Chip tone={state.isTest ? 'accent' : 'good'}>{state.isTest ? t('Test mode') : t('Connected')}</Chip>
        )
      }
    >
      {!site.allowsSelling && <Alert type="warning" showIcon title={t('This site does not allow selling.')} />}
      {state.problem && (
        <Alert type="error" showIcon title={t('Stripe has refused a request')} description={state.problem} />
      )}
      {state.isInherited && (
        <Alert
          type="warning"
          showIcon
          title={t('A former owner connected this account, so the money may go to them.')}
        />
      )}
      {state.isConnected && (
        <p>
          {t('The key ends in {key}.', { key: page.payments.stripeKey ?? '' })}{' '}
          {state.isTest &&
            t('No real money moves. Only your team gets what it buys, and these sales are in no report.')}{' '}
          {!state.hasWebhook && t('Stripe cannot notify this site, so news of a payment or a refund may come late.')}{' '}
          {!site.sendsMail && t("This site sends no mail. Have Stripe send receipts, as those hold the buyer's link.")}
        </p>
      )}
      {canManage ? (
        <KeyForm isConnected={state.isConnected} />
      ) : (
        <p className="muted">{t('Only an owner can change where money goes.')}</p>
      )}
      {canManage && state.isConnected && (
        <div>
          <ConfirmRemoval
            verb={t('Disconnect')}
            // eslint-disable-next-line linkfold/no-bare-text -- a name
            name="Stripe"
            consequence={t('Your products leave the page. Buyers keep what they bought.')}
            done={t('Stripe disconnected')}
            onRemove={() => disconnect().unwrap()}
          />
        </div>
      )}
    </Panel>
  );
}

function KeyForm({ isConnected }: { isConnected: boolean }) {
  const [form] = AntForm.useForm<{ secret: string }>();
  const [connect] = endpoints.usePaymentsConnectMutation();
  const submission = useSubmit(async ({ secret = '' }: { secret?: string }) => {
    await connect({ key: secret }).unwrap();
    form.resetFields();
    toast({ title: t('Stripe connected') });
  }, t('Nothing was changed. Please try again.'));
  const steps = rich('In {stripe}, create a restricted key that may write {write}, and read {read}.', {
    stripe: (
      <a href={KEYS_AT_STRIPE} target="_blank" rel="noreferrer" style={{ textDecoration: 'underline' }}>
        {t("Stripe's dashboard")}
      </a>
    ),
    ...PERMISSIONS,
  });
  return (
    <Form<{ secret: string }> name="stripe" form={form} submission={submission}>
      <AntForm.Item name="secret" label={isConnected ? t('Another restricted key') : t('Restricted key')} extra={steps}>
        <Input.Password dir="ltr" autoComplete="new-password" />
      </AntForm.Item>
      <Submit label={isConnected ? t('Replace Key') : t('Connect Stripe')} />
    </Form>
  );
}
