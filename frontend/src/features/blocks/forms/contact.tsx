import { IdcardOutlined } from '@ant-design/icons';
import type { ContactBlock } from '@domain/blocks/kinds/contact';
import { pageWords } from '@domain/language/page-words';
import { usePage } from '@frontend/features/page/use-page';
import type { BlockForm } from './block-form';
import { AddressField, Pair, TextField } from './fields';

export const contactForm: BlockForm<ContactBlock> = {
  noun: 'Contact Card',
  blurb: 'Visitors save you to their phone',
  Icon: IdcardOutlined,
  labels: {
    givenName: 'First name',
    familyName: 'Last name',
    organization: 'Organization',
    jobTitle: 'Job title',
    phone: 'Mobile',
    workPhone: 'Work phone',
    email: 'Email',
    workEmail: 'Work email',
    url: 'Website',
    street: 'Street',
    postalCode: 'Postal code',
    city: 'City',
    region: 'Region',
    country: 'Country',
    title: 'Button',
  },
  Fields,
  Summary: ({ block }) => <p>{[block.phone, block.email].filter(Boolean).join(' · ')}</p>,
};

function Fields() {
  return (
    <>
      <p className="muted" style={{ marginBottom: 16 }}>
        A name or an organization is enough. Whatever you fill in is public.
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
