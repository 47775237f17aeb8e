import { Form as AntForm, Input, Select } from 'antd';
import type { SiteBranding } from '@domain/api/community';
import { changedFields } from '@domain/changes';
import { MAX_FRONT_PAGE_LENGTH, parseFrontPage, parseSiteName } from '@domain/community/branding';
import { languageName } from '@domain/language/languages';
import { LANGUAGES } from '@domain/messages/languages.generated';
import { BASE_PATH } from '@frontend/lib/base-path';
import { COLORS } from '@frontend/lib/colors';
import { endpoints, FRESH } from '@frontend/lib/endpoints';
import { t } from '@frontend/lib/language';
import { toastAfterLoad } from '@frontend/lib/toast/toast';
import { counter, Form, ruleOf, Submit } from '@frontend/lib/ui/form';
import { Panel } from '@frontend/lib/ui/layout';
import { NotLoaded } from '@frontend/lib/ui/load-error';
import { Toggle } from '@frontend/lib/ui/toggle';
import { useSubmit } from '@frontend/lib/use-submit';
import { ColorField } from '../design/color-field';
import { LogoField } from '../pictures/logo-field';

type Values = Pick<SiteBranding, 'name' | 'frontPage' | 'hasDirectory'> & {
  hasColor: boolean;
  color: string;
  language: string;
};

const LANGUAGE_OPTIONS = [
  { value: '', label: t('None') },
  ...LANGUAGES.map((value) => ({ value, label: languageName(value) })),
];

export function BrandTab() {
  const { data, isError, refetch } = endpoints.useSiteInfoQuery(undefined, FRESH);
  const [setLogo] = endpoints.useCommunitySetLogoMutation();
  const [removeLogo] = endpoints.useCommunityRemoveLogoMutation();
  if (!data) return <NotLoaded isError={isError} title={t("Failed to load the site's state")} onRetry={refetch} />;

  const { logoPath } = data.branding;
  return (
    <Panel
      title={t('Name and Look')}
      description={t("The app and clients' reports carry them, and mail carries the name.")}
    >
      <LogoField
        url={logoPath && BASE_PATH + logoPath}
        onChoose={(file) => setLogo(file).unwrap()}
        onRemove={() => removeLogo().unwrap()}
      />
      <BrandForm branding={data.branding} />
    </Panel>
  );
}

function BrandForm({ branding: { logoPath, ...branding } }: { branding: SiteBranding }) {
  const [save] = endpoints.useCommunitySetBrandMutation();
  const [form] = AntForm.useForm<Values>();
  const isColored = AntForm.useWatch('hasColor', form);
  const submission = useSubmit(async ({ hasColor, color, language, ...values }: Values) => {
    const wanted = { ...values, color: hasColor ? color : null, language: language || null };
    await save(changedFields(branding, wanted) ?? {}).unwrap();
    toastAfterLoad({ title: t('Site saved') });
    // The app takes its name and colours from the document. The form first forgets what was typed.
    setTimeout(() => location.reload());
  }, t('Nothing was changed. Please try again.'));

  const { color, language } = branding;
  const initialValues = {
    ...branding,
    hasColor: color !== null,
    color: color ?? COLORS.brand,
    language: language ?? '',
  };
  return (
    <Form<Values> name="site-brand" form={form} submission={submission} initialValues={initialValues}>
      <AntForm.Item name="name" label={t('Name')} rules={ruleOf(parseSiteName)}>
        <Input dir="auto" autoComplete="off" placeholder={t('Linkfold')} />
      </AntForm.Item>
      <AntForm.Item name="hasColor" valuePropName="isOn">
        <Toggle
          label={t('A color of its own')}
          description={t('A light one is darkened, so that text stays readable.')}
        />
      </AntForm.Item>
      <AntForm.Item name="color" hidden={!isColored}>
        <ColorField label={t('Color')} />
      </AntForm.Item>
      <AntForm.Item
        name="language"
        label={t('Default language')}
        extra={t('For the people you invite, and for visitors whose own language is not offered.')}
      >
        <Select options={LANGUAGE_OPTIONS} />
      </AntForm.Item>
      <AntForm.Item
        name="frontPage"
        label={t('Front page')}
        extra={t("Markdown, with whole addresses in its links. It replaces Linkfold's landing page.")}
        rules={ruleOf(parseFrontPage)}
      >
        <Input.TextArea autoSize={{ minRows: 4, maxRows: 16 }} count={counter(MAX_FRONT_PAGE_LENGTH)} dir="auto" />
      </AntForm.Item>
      <AntForm.Item name="hasDirectory" valuePropName="isOn">
        <Toggle
          label={t('Directory')}
          description={t('A public list of the pages that ask to be in it, under Profile.')}
        />
      </AntForm.Item>
      <Submit label={t('Save Changes')} />
    </Form>
  );
}
