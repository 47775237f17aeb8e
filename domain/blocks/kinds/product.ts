import { flag, invalidField, oneOf, text } from '@domain/fields';
import { msg } from '@domain/messages/rule.generated';
import { parseWebAddress } from '@domain/page/social-link';
import { checkAmount, CURRENCIES, type Currency } from '@domain/payments/money';
import { invalid } from '@domain/refusal';
import type { BlockBase, Kind } from '../kind';
import { listOf, optionalUpload, parseDescription, parseTitle, unlessEmpty } from '../rules';

export const DELIVERIES = ['file', 'link', 'goods'] as const;

export interface ProductBlock extends BlockBase<'product'> {
  title: string;
  description: string;
  pictureId: string | null;
  /** In the currency's smallest unit, such as cents. */
  price: number;
  currency: Currency;
  /** The buyer may pay more than `price`. */
  isPriceOpen: boolean;
  /** `goods` is whatever the creator hands over herself. */
  delivers: (typeof DELIVERIES)[number];
  /** Only buyers get these two. */
  fileId: string | null;
  link: string;
  /** For goods: the countries, like DE, in which a buyer may give an address. Without any, none is asked for. */
  shipsTo: string[];
}

export const PRODUCT: Kind<ProductBlock> = {
  noun: msg.nounProduct,
  rank: 55,
  help: 'Sells through Stripe, and shows once an owner has connected that. title and price, in cents or yen, are required, and fileId or link if that is what it delivers.',
  defaults: {
    title: '',
    description: '',
    pictureId: null,
    price: 0,
    currency: 'USD',
    isPriceOpen: false,
    delivers: 'file',
    fileId: null,
    link: '',
    shipsTo: [],
  },
  rules: {
    title: parseTitle,
    description: parseDescription,
    pictureId: optionalUpload,
    price: parsePrice,
    currency: oneOf(CURRENCIES),
    isPriceOpen: flag,
    delivers: oneOf(DELIVERIES),
    fileId: optionalUpload,
    link: unlessEmpty(parseWebAddress),
    shipsTo: (value, name) => [
      ...new Set(listOf(value, name, 250).map((item) => parseCountry(text(item, name), name))),
    ],
  },
  uploads: { pictureId: 'picture', fileId: 'file' },
  settle(block, input) {
    checkAmount(block.price, block.currency);
    // One whose file was deleted can still be hidden or renamed.
    const isBeingSet = 'price' in input || 'delivers' in input || 'fileId' in input || 'link' in input;
    if (isBeingSet && !hasGoods(block)) throw invalid('product_empty', msg.productEmpty({ delivers: block.delivers }));
    return block;
  },
  hasResults: () => true,
  nameOf: ({ title }) => title,
  targetsOf: ({ id, title, link }) => [{ id, title, url: '', innerUrls: link ? [link] : [] }],
  canBePaid: ({ stripeKey }) => Boolean(stripeKey),
  shownAt: (block) => (hasGoods(block) ? block : undefined),
};

const hasGoods = ({ delivers, fileId, link }: ProductBlock) => Boolean({ file: fileId, link, goods: true }[delivers]);

function parsePrice(value: unknown, name: string): number {
  if (typeof value === 'number' && Number.isInteger(value) && value > 0) return value;
  throw invalidField(msg.mustBePrice({ name }));
}

function parseCountry(code: string, name: string): string {
  if (/^[a-z]{2}$/i.test(code)) return code.toUpperCase();
  throw invalidField(msg.mustBeCountries({ name }));
}
