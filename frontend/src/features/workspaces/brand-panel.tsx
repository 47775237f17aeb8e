import { Button, Form as AntForm, Select } from 'antd';
import type { BrandKit } from '@domain/agency/brand-kit';
import type { Brand } from '@domain/api/workspaces';
import { changedFields } from '@domain/changes';
import { CHOICES } from '@domain/theme/settings';
import { endpoints, FRESH } from '@frontend/lib/endpoints';
import { t } from '@frontend/lib/language';
import { toast } from '@frontend/lib/toast/toast';
import { Form, Submit } from '@frontend/lib/ui/form';
import { Panel } from '@frontend/lib/ui/layout';
import { NotLoaded } from '@frontend/lib/ui/load-error';
import { Toggle } from '@frontend/lib/ui/toggle';
import { useDialog } from '@frontend/lib/use-dialog';
import { useSubmit } from '@frontend/lib/use-submit';
import { ColorField } from '../design/color-field';
import { LogoField } from '../pictures/logo-field';
import { LookDialog } from './look-dialog';
import { useLook } from './use-look';

interface Values {
  hasColors: boolean;
  backgroundColor: string;
  buttonColor: string;
  fontFamily: NonNullable<BrandKit['fontFamily']> | '';
  headingFont: NonNullable<BrandKit['headingFont']> | '';
}

const fontOptions = (fonts: readonly string[]) => [
  { value: '', label: t('As each page has it') },
  ...fonts.map((value) => ({ value, label: value === 'same' ? t('Same as the text') : value })),
];

export function BrandPanel({ id }: { id: string }) {
  const { data: brand, isError, refetch } = endpoints.useBrandShowQuery(id, FRESH);
  const [setLogo] = endpoints.useBrandSetLogoMutation();
  const [removeLogo] = endpoints.useBrandRemoveLogoMutation();
  const { apply, undoLatest, isUndoing } = useLook(id);
  const applying = useDialog<'brand' | 'template'>();

  return (
    <>
      <Panel
        title={t('Brand Kit')}
        description={t('A logo, colors and fonts for new pages, or those that you choose.')}
      >
        {brand ? (
          <>
            <LogoField
              url={brand.logo}
              onChoose={(body) => setLogo({ id, body }).unwrap()}
              onRemove={() => removeLogo(id).unwrap()}
            />
            <BrandForm id={id} brand={brand} onSaved={() => applying.open('brand')} />
          </>
        ) : (
          <NotLoaded isError={isError} title={t('Failed to load the brand kit')} onRetry={refetch} />
        )}
      </Panel>
      <Panel
        title={t('Templates')}
        description={t('Any page here can be one. Others take its look, and add its blocks below their own.')}
      >
        <div className="row">
          <Button onClick={() => applying.open('template')}>{t('Apply a Template')}</Button>
          {undoLatest && (
            <Button loading={isUndoing} onClick={undoLatest}>
              {t('Undo the Last Kit or Template')}
            </Button>
          )}
        </div>
      </Panel>
      {applying.subject && (
        <LookDialog
          id={id}
          apply={apply}
          source={applying.subject}
          hasLogo={Boolean(brand?.logo)}
          onClose={applying.close}
        />
      )}
    </>
  );
}

const valuesOf = (brand: Brand): Values => ({
  hasColors: brand.buttonColor !== null,
  backgroundColor: brand.backgroundColor ?? '#ffffff',
  buttonColor: brand.buttonColor ?? '#1c2523',
  fontFamily: brand.fontFamily ?? '',
  headingFont: brand.headingFont ?? '',
});

function BrandForm({ id, brand, onSaved }: { id: string; brand: Brand; onSaved: () => void }) {
  const [save] = endpoints.useBrandSetMutation();
  const [form] = AntForm.useForm<Values>();
  const hasColors = AntForm.useWatch('hasColors', form);
  const { refetch } = endpoints.useBrandShowQuery(id);
  const initialValues = valuesOf(brand);
  const submission = useSubmit(async (typed: Values) => {
    // A kit is saved whole, so what was changed here goes over the latest.
    const values = { ...valuesOf(await refetch().unwrap()), ...changedFields(initialValues, typed) };
    const [backgroundColor = null, buttonColor = null] = values.hasColors
      ? [values.backgroundColor, values.buttonColor]
      : [];
    const fonts = { fontFamily: values.fontFamily || null, headingFont: values.headingFont || null };
    await save({ id, body: { backgroundColor, buttonColor, ...fonts } }).unwrap();
    toast({ title: t('Brand kit saved') });
    onSaved();
  }, t('Nothing was changed. Please try again.'));

  return (
    <Form name="brand" subject={id} form={form} submission={submission} initialValues={initialValues}>
      <AntForm.Item name="hasColors" valuePropName="isOn">
        <Toggle label={t('Colors')} description={t('Text becomes white or black, whichever is easier to read.')} />
      </AntForm.Item>
      <AntForm.Item name="backgroundColor" hidden={!hasColors}>
        <ColorField label={t('Background')} />
      </AntForm.Item>
      <AntForm.Item name="buttonColor" hidden={!hasColors}>
        <ColorField label={t('Buttons')} />
      </AntForm.Item>
      <AntForm.Item name="fontFamily" label={t('Font of the text')}>
        <Select options={fontOptions(CHOICES.fontFamily)} />
      </AntForm.Item>
      <AntForm.Item name="headingFont" label={t('Font of headings')}>
        <Select options={fontOptions(CHOICES.headingFont)} />
      </AntForm.Item>
      <Submit label={t('Save and Choose Pages')} />
    </Form>
  );
}
