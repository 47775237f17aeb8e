import { parseEmail } from '@domain/accounts/email';
import { asDialled, phoneIn } from '@domain/page/phone';
import { parseWebAddress } from '@domain/page/social-link';
import { invalid } from '@domain/refusal';
import type { BlockBase, Kind } from '../kind';
import { fullNameOf } from '../parts';
import { MAX_TITLE_LENGTH, optionalTitle, textOf, unlessEmpty } from '../rules';

export interface ContactBlock extends BlockBase<'contact'> {
  /** On its button. If empty, the page's language gives the words. */
  title: string;
  givenName: string;
  familyName: string;
  organization: string;
  jobTitle: string;
  phone: string;
  workPhone: string;
  email: string;
  workEmail: string;
  url: string;
  street: string;
  postalCode: string;
  city: string;
  region: string;
  country: string;
}

const line = (label: string) => textOf(label, MAX_TITLE_LENGTH);
const phone = unlessEmpty((typed) => asDialled(phoneIn(typed)));

const nameOf = (card: ContactBlock) => card.title || fullNameOf(card);

export const CONTACT: Kind<ContactBlock> = {
  noun: 'contact card',
  rank: 90,
  help: 'A vCard to save. One of givenName, familyName and organization is required.',
  defaults: {
    title: '',
    givenName: '',
    familyName: '',
    organization: '',
    jobTitle: '',
    phone: '',
    workPhone: '',
    email: '',
    workEmail: '',
    url: '',
    street: '',
    postalCode: '',
    city: '',
    region: '',
    country: '',
  },
  rules: {
    title: optionalTitle,
    givenName: line('First name'),
    familyName: line('Last name'),
    organization: line('Organization'),
    jobTitle: line('Job title'),
    phone,
    workPhone: phone,
    email: unlessEmpty(parseEmail),
    workEmail: unlessEmpty(parseEmail),
    url: unlessEmpty(parseWebAddress),
    street: line('Street'),
    postalCode: line('Postal code'),
    city: line('City'),
    region: line('Region'),
    country: line('Country'),
  },
  settle(card) {
    if (!fullNameOf(card)) throw invalid('name_required', 'A contact card needs a name or an organization');
    return card;
  },
  nameOf,
  targetsOf: (card) => [{ id: card.id, title: nameOf(card), url: '', innerUrls: [card.url] }],
};
