import { ShoppingOutlined } from '@ant-design/icons';
import { Form, Input, Select } from 'antd';
import { useState } from 'react';
import { DELIVERIES, type ProductBlock } from '@domain/blocks/kinds/product';
import { formatMoney, inMajorUnits } from '@domain/payments/format-money';
import { checkAmount, CURRENCIES, currencyOfRegion, parseAmount } from '@domain/payments/money';
import { tryParse } from '@domain/refusal';
import { SetupNote } from '@frontend/features/payments/setup-note';
import { problemWith } from '@frontend/lib/api';
import { LOCALE, t } from '@frontend/lib/language';
import { optionsFor } from '@frontend/lib/regions';
import { checkWith } from '@frontend/lib/ui/form';
import { ThumbnailField } from '../thumbnail';
import type { BlockForm } from './block-form';
import {
  AddressField,
  ChoiceField,
  choiceLabel,
  DescriptionField,
  Field,
  Pair,
  showPicture,
  TextField,
  ToggleField,
  useValues,
} from './fields';
import { PDF_HINT, PdfField, showPdf } from './pdf-field';

/** Those that Stripe ships to, less the smallest. */
const COUNTRIES = optionsFor(
  'region',
  // eslint-disable-next-line linkfold/no-bare-text -- codes
  `AE AL AM AR AT AU AZ BA BD BE BG BH BO BR CA CH CI CL CM CN CO CR CY CZ DE DK DO DZ EC EE EG ES ET FI FR GB GE GH GR GT HK HN
HR HU ID IE IL IN IQ IS IT JM JO JP KE KR KW KZ LB LI LK LT LU LV MA MC MD ME MK MT MX MY NG NI NL NO NP NZ OM PA PE PH PK PL PR PT PY QA
RO RS SA SE SG SI SK SN SV TH TN TR TT TW TZ UA UG US UY VE VN ZA`.split(/\s+/),
);

export const productForm: BlockForm<ProductBlock> = {
  noun: t('Product'),
  blurb: t('Sell a file, a link or anything else'),
  Icon: ShoppingOutlined,
  labels: {
    title: t('Title'),
    price: t('Price'),
    currency: t('Currency'),
    isPriceOpen: [t('Buyers may pay more'), () => t('Yes')],
    delivers: [t('Buyers get'), choiceLabel],
    fileId: ['PDF', showPdf],
    link: t('URL'),
    shipsTo: [t('Ships to'), (codes) => codes.join(', ')],
    description: t('Description'),
    pictureId: [t('Picture'), showPicture],
  },
  initial: { currency: currencyOfRegion(new Intl.Locale(LOCALE).maximize().region) },
  Fields,
  Summary: ({ block }) => (
    <>
      <p>{formatMoney(block.price, block.currency, LOCALE)}</p>
      <SetupNote of="product" />
    </>
  ),
};

function Fields() {
  const { delivers } = useValues<ProductBlock>();
  return (
    <>
      <SetupNote of="product" />
      <TextField name="title" autoFocus placeholder={t('My songbook')} />
      <PriceFields />
      <ToggleField name="isPriceOpen" label={t('Buyers may pay more')} />
      <ChoiceField name="delivers" choices={DELIVERIES} />
      {delivers === 'file' && (
        <Field name="fileId" hint={`${t('Visitors get it once they have paid.')} ${PDF_HINT}`}>
          <PdfField />
        </Field>
      )}
      {delivers === 'link' && <AddressField name="link" hint={t('Visitors get it once they have paid.')} />}
      {delivers === 'goods' && (
        <Field name="shipsTo" isOptional hint={t('Buyers give an address only if you choose countries.')}>
          <Select virtual mode="multiple" showSearch={{ optionFilterProp: 'label' }} options={COUNTRIES} />
        </Field>
      )}
      <DescriptionField />
      <Field name="pictureId" isOptional>
        <ThumbnailField label={t('Upload Picture')} />
      </Field>
    </>
  );
}

/** The form holds cents or yen, and the field what was typed. A new currency keeps the typed number. */
function PriceFields() {
  const form = Form.useFormInstance();
  const { price = 0, currency = 'USD' } = useValues<ProductBlock>();
  const [typed, setTyped] = useState('');
  const read = (text: string, unit: string = currency) => tryParse(() => parseAmount(text, unit)) ?? 0;
  const text =
    read(typed) === price ? typed : inMajorUnits(price, currency).toLocaleString(LOCALE, { useGrouping: false });
  return (
    <Pair>
      <Form.Item
        name="price"
        label={t('Price')}
        rules={checkWith(() => problemWith(() => checkAmount(parseAmount(text, currency), currency)))}
        getValueProps={() => ({ value: text })}
        normalize={(next: string) => read(next)}
      >
        <Input inputMode="decimal" autoComplete="off" dir="ltr" onChange={({ target }) => setTyped(target.value)} />
      </Form.Item>
      <Field name="currency">
        <Select
          virtual
          showSearch
          options={CURRENCIES.map((value) => ({ value }))}
          onChange={(unit: string) => form.setFieldValue('price', read(text, unit))}
        />
      </Field>
    </Pair>
  );
}
