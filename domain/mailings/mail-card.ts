import { type Block, type KindName, nameOf, targetsOf } from '../blocks/block';
import { formAnchor, servicesOf } from '../blocks/parts';
import { pageWords } from '../messages/page-words.generated';
import type { PublicView } from '../page/public-view';
import { formatMoney } from '../payments/format-money';

/** A block, cut down to what a mail can show. */
export interface MailCard {
  pictureId: string | null;
  alt: string;
  title: string;
  description: string;
  /** An address that is empty, or only a fragment, leads to the page. */
  buttons: { label: string; url: string }[];
}

const LEFT_OUT: KindName[] = ['heading', 'group', 'text', 'signup', 'footer'];
export const fitsInMail = ({ kind }: Block) => !LEFT_OUT.includes(kind);

export function mailCardOf(block: Block, { language, timeZone = 'UTC' }: PublicView): MailCard {
  const words = pageWords(language);
  const description = 'description' in block ? block.description : '';
  const card = { pictureId: 'pictureId' in block ? block.pictureId : null, alt: '', title: nameOf(block), description };
  const toForm = `#${formAnchor(block)}`;
  switch (block.kind) {
    case 'picture':
      return { ...card, alt: block.alt, title: '', description: block.caption, buttons: [] };
    case 'link': {
      // Only the page can ask what a gate asks.
      if (block.gate) return { ...card, title: '', buttons: [{ label: block.title, url: '' }] };
      const pictureId = block.display === 'featured' ? block.thumbnailId : null;
      return { ...card, pictureId, title: '', buttons: [{ label: block.title, url: block.url }] };
    }
    case 'release':
      if (block.releaseAt) {
        const out = new Date(block.releaseAt).toLocaleDateString(language, { dateStyle: 'long', timeZone });
        return {
          ...card,
          description: `${description}\n${out}`.trim(),
          buttons: [{ label: words.remindMe, url: toForm }],
        };
      }
      return { ...card, buttons: servicesOf(block).map(({ title, url }) => ({ label: title, url })) };
    case 'feed':
      return {
        ...card,
        buttons: (block.latest?.items ?? [{ title: card.title, url: block.url }]).map(({ title, url }) => ({
          label: title,
          url,
        })),
      };
    case 'dates': {
      const day = (date: string) =>
        new Date(date).toLocaleDateString(language, { dateStyle: 'medium', timeZone: 'UTC' });
      const lines = block.dates.map((date) => `${day(date.day)} · ${date.place} · ${words[date.status]}`);
      return { ...card, title: block.title, description: lines.join('\n'), buttons: [] };
    }
    case 'product': {
      const price = formatMoney(block.price, block.currency, language);
      return { ...card, buttons: [{ label: block.isPriceOpen ? words.buy : words.buyFor({ price }), url: toForm }] };
    }
    default:
      return {
        ...card,
        title: '',
        buttons: targetsOf(block).map(({ title }) => ({ label: title, url: block.kind === 'form' ? toForm : '' })),
      };
  }
}

export const buttonUrl = (url: string, pageUrl: string) => (/^(#|$)/.test(url) ? pageUrl + url : url);
