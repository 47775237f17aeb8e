import type { ProductBlock } from '@domain/blocks/kinds/product';
import { formatMoney } from '@domain/payments/format-money';
import type { BlockProps, Look } from '../context';
import { CARD_CSS, HEADING_CSS, Intro, PILL_CSS } from './shared';
import { FORM_CSS, labelled, VisitorForm } from './visitor-form';

const PRODUCT_CSS = `
.lf .lf-product { display: flex; align-items: center; gap: 12px; }
.lf .lf-product > img { flex: none; align-self: start; width: clamp(56px, 100% - 184px, 33%); aspect-ratio: 1; border-radius: calc(var(--corner) * .6); object-fit: cover; }
.lf .lf-product > form { flex: 1; }
.lf .lf-product .lf-fields > :is(input, .lf-pill) { flex: 1 1 90px; }`;

export const productLook: Look<ProductBlock> = {
  View: ProductView,
  styles: [[HEADING_CSS], [CARD_CSS], [PILL_CSS], [FORM_CSS], [PRODUCT_CSS]],
  scriptsFor: () => ['form'],
};

function ProductView({ block, page }: BlockProps<ProductBlock>) {
  const { words, view } = page;
  const price = formatMoney(block.price, block.currency, view.language);
  return (
    <li className="lf-card lf-product">
      {block.pictureId && <img src={page.pictureUrl(block.pictureId)} alt="" loading="lazy" />}
      <VisitorForm
        block={block}
        page={page}
        to="checkout"
        intro={<Intro {...block} />}
        button={block.isPriceOpen ? words.buy : words.buyFor({ price })}
      >
        {block.isPriceOpen && (
          <input name="amount" inputMode="decimal" autoComplete="off" {...labelled(words.orMore({ price }))} />
        )}
      </VisitorForm>
    </li>
  );
}
