import { Form as AntForm, Input } from 'antd';
import { parseIban, parsePixKey, parseTipLinks, parseUpiId } from '@domain/payments/parse-tips';
import type { Tips } from '@domain/payments/payments';
import { problemWith } from '@frontend/lib/api';
import { endpoints } from '@frontend/lib/endpoints';
import { t } from '@frontend/lib/language';
import { toast } from '@frontend/lib/toast/toast';
import { asLines, checkWith, Form, ruleOf, Submit } from '@frontend/lib/ui/form';
import { Panel } from '@frontend/lib/ui/layout';
import { VERBATIM } from '@frontend/lib/ui/verbatim';
import { useSubmit } from '@frontend/lib/use-submit';
import type { PageProps } from '../page/with-page';

const CODE = { dir: 'ltr', autoComplete: 'off', ...VERBATIM } as const;
const EXAMPLE_LINKS = 'paypal.me/…\nko-fi.com/…';

export function TipsPanel({ page }: PageProps) {
  const [form] = AntForm.useForm<Tips>();
  const [setTips] = endpoints.usePaymentsSetTipsMutation();
  const submission = useSubmit(async (body: Tips) => {
    form.setFieldsValue(await setTips(body).unwrap());
    toast({ title: t('Tip details saved') });
  }, t('Nothing was changed. Please try again.'));
  const { pixKey, iban, upiId } = AntForm.useWatch((values: Tips) => values, form) ?? page.payments.tips;
  return (
    <Panel
      title={t('money|Tips')}
      description={t(
        'Fill in any of these, and your tip jar shows them to everyone. The money goes straight to you, so Linkfold cannot count it.',
      )}
    >
      <Form<Tips> name="tips" form={form} submission={submission} initialValues={page.payments.tips}>
        <AntForm.Item
          name="links"
          label={t('PayPal, Ko-fi and the like')}
          extra={t('One address on each line')}
          rules={checkWith((links) => problemWith(() => parseTipLinks(links as string[])))}
          {...asLines}
        >
          <Input.TextArea autoSize={{ minRows: 2 }} placeholder={EXAMPLE_LINKS} {...CODE} />
        </AntForm.Item>
        <AntForm.Item name="iban" label={t('IBAN, for Europe')} rules={ruleOf(parseIban)}>
          <Input {...CODE} />
        </AntForm.Item>
        <AntForm.Item name="pixKey" label={t('Pix key, for Brazil')} rules={ruleOf(parsePixKey)}>
          <Input {...CODE} />
        </AntForm.Item>
        <AntForm.Item name="upiId" label={t('UPI ID, for India')} rules={ruleOf(parseUpiId)}>
          <Input {...CODE} />
        </AntForm.Item>
        <AntForm.Item name="name" label={t('Account holder')} hidden={!(pixKey || iban || upiId)}>
          <Input dir="auto" autoComplete="name" />
        </AntForm.Item>
        <AntForm.Item name="city" label={t('City')} hidden={!pixKey}>
          <Input dir="auto" autoComplete="address-level2" />
        </AntForm.Item>
        <Submit label={t('Save Tip Details')} />
      </Form>
    </Panel>
  );
}
