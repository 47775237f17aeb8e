import { rulesOf } from '@domain/blocks/block';
import { MAX_TEXT_LENGTH } from '@domain/blocks/kinds/text';
import { type Incoming, type IncomingBlock, nothingIncoming } from '@domain/import/incoming';
import { excerpt } from '@domain/import/notes';
import { msg } from '@domain/messages/import.generated';
import { msg as ruleMsg } from '@domain/messages/rule.generated';
import { schemeOf } from '@domain/page/address';
import { isPhoneNumber } from '@domain/page/phone';
import { refusalFrom, tryParse } from '@domain/refusal';
import { tidy } from '@domain/text';
import { type Loose, looseOf, parseJson, rowsOf, textOf } from './loose-json';
import { markdownFrom, plainText } from './rich-text';

const BUTTONS = { email: 6, phone: 44, heading: 42, spacer: 43, text: 93, socialIcon: 94, vCard: 96 };

export function readLinkStack(data: Loose): Incoming {
  const image = textOf(data.image_data).replace(/^data:[^,]*,/, '');
  const incoming: Incoming = {
    ...nothingIncoming('linkstack'),
    profile: {
      displayName: textOf(data.name),
      bio: plainText(textOf(data.littlelink_description)),
      picture: image ? Buffer.from(image, 'base64') : undefined,
    },
  };

  const rows = rowsOf(data.links, 'order');
  const isPinned = (row: Loose) => row.up_link === 'yes';
  for (const row of [...rows.filter(isPinned), ...rows.filter((other) => !isPinned(other))]) {
    const [button, title, url] = [Number(textOf(row.button_id)), textOf(row.title), textOf(row.link)];
    if (button === BUTTONS.spacer) incoming.skipped.push({ entry: excerpt(plainText(title)), reason: msg.noSpacers() });
    else if (button === BUTTONS.text) incoming.links.push(textBlockOf(title));
    else if (button === BUTTONS.vCard) incoming.links.push(contactOf(title, url));
    else if (button === BUTTONS.socialIcon) incoming.socialLinks.push({ platform: title, url });
    else if (button === BUTTONS.heading) incoming.links.push({ title, type: 'heading' });
    else incoming.links.push({ title, url: withScheme(url, button), isPinned: isPinned(row) });
  }
  return incoming;
}

/** A short phone number would not be recognised as one. */
function withScheme(url: string, button: number): string {
  if (!url || schemeOf(url) || isPhoneNumber(url)) return url;
  return button === BUTTONS.email
    ? `mailto:${url}`
    : button === BUTTONS.phone
      ? `tel:${url.replace(/[\s().-]/g, '')}`
      : url;
}

function textBlockOf(html: string): IncomingBlock {
  const whole = markdownFrom(html);
  // Cut by code units, as the rule counts those.
  const text = whole.slice(0, MAX_TEXT_LENGTH).replace(/\p{Surrogate}$/u, '');
  const remark = text === whole ? undefined : msg.shortened({ label: ruleMsg.labelText(), max: MAX_TEXT_LENGTH });
  return { kind: 'text', fields: { text }, remark };
}

/** The card's form is kept as JSON, in place of an address. */
function contactOf(title: string, json: string): IncomingBlock {
  const card = looseOf(tryParse(() => parseJson(json)));
  const field = (...names: string[]) => names.map((name) => tidy(textOf(card[name]))).filter(Boolean);
  const place = field('work_address_street', 'work_address_city').length > 0 ? 'work' : 'home';
  const found = {
    givenName: field('prefix', 'first_name', 'middle_name').join(' '),
    familyName: field('last_name', 'suffix').join(' '),
    organization: field('organization')[0],
    jobTitle: field('vtitle', 'role').join(', '),
    phone: field('cell_phone', 'home_phone')[0],
    workPhone: field('work_phone')[0],
    email: field('email')[0],
    workEmail: field('work_email')[0],
    url: field('work_url')[0],
    street: field(`${place}_address_street`)[0],
    postalCode: field(`${place}_address_zip`)[0],
    city: field(`${place}_address_city`)[0],
    region: field(`${place}_address_state`)[0],
    country: field(`${place}_address_country`)[0],
  };
  // One bad value must not cost the whole card.
  const entries = Object.entries(found).filter(([, value]) => value);
  const isValid = ([name, value]: (typeof entries)[0]) => !refusalFrom(() => rulesOf('contact')[name]?.(value, name));
  const leftOut = [
    ...entries.filter((entry) => !isValid(entry)).map(([, value]) => value),
    ...field('cell_phone', 'home_phone').slice(1),
    ...(place === 'work' ? field('home_address_street', 'home_address_city') : []),
  ];
  const remark = leftOut.length > 0 ? msg.leftOut({ values: excerpt(...leftOut) }) : undefined;
  return { kind: 'contact', fields: { title, ...Object.fromEntries(entries.filter(isValid)) }, remark };
}
