import { IdcardOutlined } from '@ant-design/icons';
import type { ContactBlock } from '@domain/blocks/kinds/contact';
import { pageWords } from '@domain/messages/page-words.generated';
import { usePage } from '@frontend/features/page/use-page';
import { joinFacts } from '@frontend/lib/format';
import { t } from '@frontend/lib/language';
import type { BlockForm } from './block-form';
import { AddressField, Pair, TextField } from './fields';

export const contactForm: BlockForm<ContactBlock> = {
  noun: t('Contact Card'),
  blurb: t('Visitors save you to their phone'),
  Icon: IdcardOutlined,
  labels: {
    givenName: t('First name'),
    familyName: t('Last name'),
    organization: t('Organization'),
    jobTitle: t('Job title'),
    phone: t('Mobile'),
    workPhone: t('Work phone'),
    email: t('Email'),
    workEmail: t('Work email'),
    url: t('Website'),
    street: t('Street'),
    postalCode: t('Postal code'),
    city: t('City'),
    region: t('Region'),
    country: t('Country'),
    title: t('Button'),
  },
  Fields,
  Summary: ({ block }) => <p>{joinFacts(block.phone, block.email)}</p>,
};

function Fields() {
  return (
    <>
      <p className="muted" style={{ marginBottom: 16 }}>
        {t('A name or an organization is enough. Whatever you fill in is public.')}
      </p>
      <Pair>
        <TextField name="givenName" autoFocus />
        <TextField name="familyName" />
        <TextField name="organization" />
        <TextField name="jobTitle" />
        <TextField name="phone" type="tel" />
        <TextField name="workPhone" type="tel" />
        <TextField name="email" type="email" />
        <TextField name="workEmail" type="email" />
        <AddressField name="url" />
        <TextField name="street" />
        <TextField name="postalCode" />
        <TextField name="city" />
        <TextField name="region" />
        <TextField name="country" />
      </Pair>
      <TextField name="title" isOptional placeholder={pageWords(usePage().page?.language ?? 'en').saveContact} />
    </>
  );
}
