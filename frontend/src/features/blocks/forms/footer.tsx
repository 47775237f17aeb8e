import { SafetyOutlined } from '@ant-design/icons';
import type { FooterBlock } from '@domain/blocks/kinds/footer';
import type { BlockForm } from './block-form';
import { AddressField, LongTextField, MARKDOWN_HINT } from './fields';

export const footerForm: BlockForm<FooterBlock> = {
  noun: 'Footer',
  blurb: 'Your legal notice and privacy text',
  Icon: SafetyOutlined,
  labels: {
    legalText: 'Legal notice',
    legalUrl: 'Or a link to your legal notice',
    privacyText: 'Privacy text',
    privacyUrl: 'Or a link to your privacy text',
  },
  Fields: () => (
    <>
      <LongTextField name="legalText" autoFocus rows={4} hint={`It gets a page of its own. ${MARKDOWN_HINT}`} />
      <AddressField name="legalUrl" />
      <LongTextField name="privacyText" rows={4} hint="Your page also leads to a statement of what Linkfold counts." />
      <AddressField name="privacyUrl" />
    </>
  ),
  Summary: () => <p>Always at the foot of your page.</p>,
};
