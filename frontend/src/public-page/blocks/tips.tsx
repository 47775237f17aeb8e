import type { TipsBlock } from '@domain/blocks/kinds/tips';
import { hashOf } from '@domain/hash';
import { NO_TIPS, tipServiceAt } from '@domain/payments/payments';
import { TIP_METHODS, tipCode, type TipMethod } from '@domain/payments/tip-codes';
import { destination } from '../attributes';
import type { BlockProps, Look } from '../context';
import { CARD_CSS, HEADING_CSS, Intro, PILL_CSS } from './shared';

const TIPS_CSS = `
.lf .lf-card.lf-tips { display: flex; flex-wrap: wrap; gap: 6px; }
.lf .lf-tips > :not(a, details) { flex-basis: 100%; min-width: 0; }
.lf .lf-card.lf-tips .lf-pill { display: inline-block; padding: 12px 16px; font-size: 14px; list-style: none; }
.lf .lf-tips summary::-webkit-details-marker { display: none; }
.lf .lf-tips [open] > summary { text-decoration: underline; }
.lf .lf-tips :not([open]) + figure { display: none; }
.lf .lf-tips figure { display: grid; order: 1; justify-items: center; gap: 8px; margin: 10px 0; text-align: center; font-size: 14px; }
.lf .lf-tips img { border-radius: 8px; }
.lf .lf-tips code { font-size: 12px; overflow-wrap: anywhere; }
.lf .lf-tips code span { -webkit-user-select: all; user-select: all; }`;

const NAMES: Record<TipMethod, string> = { pix: 'Pix', sepa: 'SEPA', upi: 'UPI' };

export const tipsLook: Look<TipsBlock> = {
  View: TipsView,
  styles: [[HEADING_CSS], [CARD_CSS], [PILL_CSS], [TIPS_CSS]],
  scriptsFor: () => ['copy'],
};

function TipsView({ block, page }: BlockProps<TipsBlock>) {
  const { tips = NO_TIPS } = page.view;
  return (
    <li className="lf-card lf-tips">
      <Intro {...block} />
      {tips.links.map((url) => (
        <a key={url} className="lf-pill" {...destination({ id: block.id, url })}>
          {tipServiceAt(url)}
        </a>
      ))}
      {TIP_METHODS.filter((method) => tipCode(tips, method)).map((method) => (
        <Method key={method} block={block} page={page} method={method} />
      ))}
    </li>
  );
}

function Method({ block, page: { view, words, root }, method }: BlockProps<TipsBlock> & { method: TipMethod }) {
  const { tips = NO_TIPS } = view;
  const code = tipCode(tips, method);
  const text = { pix: code, sepa: tips.iban, upi: tips.upiId }[method];
  return (
    <>
      <details name={block.id} data-keep={`${block.id}-${method}`}>
        <summary className="lf-pill">{NAMES[method]}</summary>
      </details>
      {/* Outside of the details, so that the buttons stay in their row. */}
      <figure>
        {/* The address changes with the code, so that an open page shows the new one. */}
        <img
          src={`${root}/tips/${method}.svg?v=${hashOf(code)}`}
          alt={words.scanToPay}
          width={200}
          height={200}
          loading="lazy"
        />
        {words.howToTip}
        <bdi>{tips.name}</bdi>
        <code dir="ltr">
          {method === 'sepa' && <b>IBAN </b>}
          <span>{text}</span>
        </code>
        {method === 'upi' ? (
          <a className="lf-pill" {...destination({ id: block.id, url: code })}>
            {words.openPaymentApp}
          </a>
        ) : (
          <button className="lf-pill" type="button" data-link={block.id} data-copy={text} data-copied={words.copied}>
            {words.copy}
          </button>
        )}
      </figure>
    </>
  );
}
