import { SafetyOutlined } from '@ant-design/icons';
import type { FooterBlock } from '@domain/blocks/kinds/footer';
import { t } from '@frontend/lib/language';
import type { BlockForm } from './block-form';
import { AddressField, LongTextField, MARKDOWN_HINT } from './fields';

export const footerForm: BlockForm<FooterBlock> = {
  noun: t('Footer'),
  blurb: t('Your legal notice and privacy text'),
  Icon: SafetyOutlined,
  labels: {
    legalText: t('Legal notice'),
    legalUrl: t('Or a link to your legal notice'),
    privacyText: t('Privacy text'),
    privacyUrl: t('Or a link to your privacy text'),
  },
  Fields: () => (
    <>
      <LongTextField name="legalText" autoFocus rows={4} hint={`${t('It gets a page of its own.')} ${MARKDOWN_HINT}`} />
      <AddressField name="legalUrl" />
      <LongTextField
        name="privacyText"
        rows={4}
        hint={t('Your page also leads to a statement of what Linkfold counts.')}
      />
      <AddressField name="privacyUrl" />
    </>
  ),
  Summary: () => <p>{t('Always at the foot of your page.')}</p>,
};
