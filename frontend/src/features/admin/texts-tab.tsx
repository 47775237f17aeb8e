import { Form as AntForm, Input } from 'antd';
import type { SiteTexts } from '@domain/api/site';
import { changedFields } from '@domain/changes';
import { endpoints } from '@frontend/lib/endpoints';
import { t } from '@frontend/lib/language';
import { toast } from '@frontend/lib/toast/toast';
import { Form, Submit } from '@frontend/lib/ui/form';
import { LoadingCard, Panel } from '@frontend/lib/ui/layout';
import { LoadError } from '@frontend/lib/ui/load-error';
import { useSubmit } from '@frontend/lib/use-submit';

export function TextsTab() {
  const { data: texts, isError, refetch } = endpoints.useSiteTextsQuery();
  const [save] = endpoints.useSiteStateSetTextsMutation();
  const [form] = AntForm.useForm<SiteTexts>();
  const submission = useSubmit(async ({ terms, privacy }: SiteTexts) => {
    await save((texts && changedFields(texts, { terms, privacy })) ?? {}).unwrap();
    form.setFieldsValue({ terms: terms.trim(), privacy: privacy.trim() });
    toast({ title: t('Texts saved') });
  }, t('The texts could not be saved. Please try again.'));
  if (!texts) return isError ? <LoadError title={t('Failed to load the texts')} onRetry={refetch} /> : <LoadingCard />;

  const area = <Input.TextArea autoSize={{ minRows: 6, maxRows: 20 }} dir="auto" />;
  return (
    <Panel title={t('Terms and Privacy')} description={t('Markdown, with headings, lists and links.')}>
      <Form name="texts" form={form} submission={submission} initialValues={texts}>
        <AntForm.Item name="terms" label={t('Terms')} extra={t('They replace the built-in terms.')}>
          {area}
        </AntForm.Item>
        <AntForm.Item
          name="privacy"
          label={t('Privacy')}
          extra={t('It stands above the built-in account of what Linkfold stores.')}
        >
          {area}
        </AntForm.Item>
        <Submit label={t('Save Texts')} />
      </Form>
    </Panel>
  );
}
