import { type Block, type KindName, nameOf, targetsOf } from '../blocks/block';
import { servicesOf } from '../blocks/parts';
import { pageWords } from '../messages/page-words.generated';
import { formatMoney } from '../payments/format-money';

/** A block, cut down to what a mail can show. */
export interface MailCard {
  pictureId: string | null;
  alt: string;
  title: string;
  description: string;
  /** One without an address leads to the page. */
  buttons: { label: string; url: string }[];
}

const LEFT_OUT: KindName[] = ['heading', 'group', 'text', 'signup', 'footer'];
export const fitsInMail = ({ kind }: Block) => !LEFT_OUT.includes(kind);

export function mailCardOf(block: Block, language: string): MailCard {
  const words = pageWords(language);
  const description = 'description' in block ? block.description : '';
  const card = { pictureId: 'pictureId' in block ? block.pictureId : null, alt: '', title: nameOf(block), description };
  switch (block.kind) {
    case 'picture':
      return { ...card, alt: block.alt, title: '', description: block.caption, buttons: [] };
    case 'link': {
      const pictureId = block.display === 'featured' ? block.thumbnailId : null;
      return { ...card, pictureId, title: '', buttons: [{ label: block.title, url: block.url }] };
    }
    case 'release':
      return { ...card, buttons: servicesOf(block).map(({ title, url }) => ({ label: title, url })) };
    case 'dates': {
      const day = (date: string) =>
        new Date(date).toLocaleDateString(language, { dateStyle: 'medium', timeZone: 'UTC' });
      const lines = block.dates.map((date) => `${day(date.day)} · ${date.place} · ${words[date.status]}`);
      return { ...card, title: block.title, description: lines.join('\n'), buttons: [] };
    }
    case 'product': {
      const price = formatMoney(block.price, block.currency, language);
      return { ...card, buttons: [{ label: block.isPriceOpen ? words.buy : words.buyFor({ price }), url: '' }] };
    }
    default:
      return { ...card, title: '', buttons: targetsOf(block).map(({ title }) => ({ label: title, url: '' })) };
  }
}
