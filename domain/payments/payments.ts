/** Where a page's tips go. Each is empty until it is set. */
export interface Tips {
  /** The account holder, whom the payer's app shows. */
  name: string;
  /** A CPF, a CNPJ, an email address, a phone number or a random key. */
  pixKey: string;
  /** Pix asks for the account holder's. */
  city: string;
  iban: string;
  /** Like `name@bank`. */
  upiId: string;
  /** Addresses at PayPal, Ko-fi and the like. */
  links: string[];
}

/** Where a page's money goes. It is no part of the content, so no draft, import, copy, restore or Undo changes it. */
export interface Payments {
  tips: Tips;
  /** The last characters of the Stripe key, or null while there is none. */
  stripeKey: string | null;
}

export const NO_TIPS: Tips = { name: '', pixKey: '', city: '', iban: '', upiId: '', links: [] };
export const NO_PAYMENTS: Payments = { tips: NO_TIPS, stripeKey: null };

export const takesTips = ({ pixKey, iban, upiId, links }: Tips) => Boolean(pixKey || iban || upiId || links.length);

/** By host. */
export const TIP_SERVICES: Record<string, string> = {
  'paypal.me': 'PayPal',
  'paypal.com': 'PayPal',
  'ko-fi.com': 'Ko-fi',
  'buymeacoffee.com': 'Buy Me a Coffee',
  'patreon.com': 'Patreon',
  'liberapay.com': 'Liberapay',
  'opencollective.com': 'Open Collective',
  'github.com': 'GitHub Sponsors',
  'cash.app': 'Cash App',
  'venmo.com': 'Venmo',
  'revolut.me': 'Revolut',
  'wise.com': 'Wise',
  'monzo.me': 'Monzo',
};

export const tipServiceAt = (url: string) =>
  new Map(Object.entries(TIP_SERVICES)).get(new URL(url).hostname.replace(/^www\./, ''));
