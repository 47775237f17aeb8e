import { parseEmail } from '@domain/accounts/email';
import type { Message } from '@domain/messages/message';
import { msg } from '@domain/messages/rule.generated';
import { asDialled, phoneIn } from '@domain/page/phone';
import { parseWebAddress } from '@domain/page/social-link';
import { invalid } from '@domain/refusal';
import type { BlockBase, FieldsOf, Kind, Rules } from '../kind';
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

const line = (code: string, label: Message) => textOf(code, label, MAX_TITLE_LENGTH);
const phone = unlessEmpty((typed) => asDialled(phoneIn(typed)));

const nameOf = (card: ContactBlock) => card.title || fullNameOf(card);

const RULES: Rules<FieldsOf<ContactBlock>> = {
  title: optionalTitle,
  givenName: line('first_name', msg.labelFirstName()),
  familyName: line('last_name', msg.labelLastName()),
  organization: line('organization', msg.labelOrganization()),
  jobTitle: line('job_title', msg.labelJobTitle()),
  phone,
  workPhone: phone,
  email: unlessEmpty(parseEmail),
  workEmail: unlessEmpty(parseEmail),
  url: unlessEmpty(parseWebAddress),
  street: line('street', msg.labelStreet()),
  postalCode: line('postal_code', msg.labelPostalCode()),
  city: line('city', msg.labelCity()),
  region: line('region', msg.labelRegion()),
  country: line('country', msg.labelCountry()),
};

export const CONTACT: Kind<ContactBlock> = {
  noun: msg.nounContact,
  rank: 90,
  help: 'A vCard to save. One of givenName, familyName and organization is required.',
  defaults: Object.fromEntries(Object.keys(RULES).map((name) => [name, ''])) as FieldsOf<ContactBlock>,
  rules: RULES,
  settle(card) {
    if (!fullNameOf(card)) throw invalid('name_required', msg.contactNameRequired());
    return card;
  },
  nameOf,
  targetsOf: (card) => [{ id: card.id, title: nameOf(card), url: '', innerUrls: [card.url] }],
};
