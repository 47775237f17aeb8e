import type { ReactNode } from 'react';
import { JUNK_TRAP } from '@domain/api/forms';
import { formAnchor } from '@domain/blocks/parts';
import { asTyped } from '../as-typed';
import type { BlockProps, PageContext } from '../context';
import { tint } from '../page-css';
import { noticeLink } from './footer';

export const FORM_CSS = `
.lf .lf-form { display: grid; grid-template-columns: minmax(0, 1fr); gap: 7px; }
.lf .lf-fields { display: flex; flex-wrap: wrap; gap: 6px; }
.lf .lf-fields :is(input, textarea) {
  flex: 1 1 120px; min-width: 0; min-height: 42px; padding-inline: 12px; border: 1px solid ${tint('link-text', 65)}; border-radius: min(var(--radius), 21px);
  background: none; color: inherit; font: inherit; font-size: 16px;
}
.lf .lf-fields ::placeholder { color: inherit; opacity: .85; }
.lf .lf-fields [name=name] { flex-basis: 100%; }
.lf .lf-card .lf-fields .lf-pill { max-width: 100%; min-height: 42px; padding-inline: 16px; font-size: 14px; white-space: normal; }
.lf .lf-form small { font-size: 11.5px; }
.lf .lf-form a { text-decoration: underline; }
.lf .lf-form output { font-size: 14px; font-weight: 700; }
.lf .lf-form output:empty { position: absolute; }
.lf .lf-form[data-done] :is(.lf-fields, small) { display: none; }`;

export const labelled = (label: string) => ({ placeholder: label, 'aria-label': label });

interface Props extends BlockProps<{ id: string }> {
  /** Its route, below `/api`. */
  to: string;
  button: string;
  /** Goes above the fields. */
  intro?: ReactNode;
  smallPrint?: ReactNode;
  /** Whether sending it is a click. */
  isCounted?: boolean;
  children?: ReactNode;
}

/** Posts without JavaScript too. In a preview, its button is off. */
export function VisitorForm({ block, page, to, button, intro, smallPrint, isCounted = true, children }: Props) {
  return (
    <form
      className="lf-form"
      id={page.pageId && !page.isVariantB ? formAnchor(block) : undefined}
      method="post"
      action={`${page.basePath}/api/${to}`}
      data-keep={block.id}
      data-failure={page.words.tryAgain}
    >
      {intro}
      <input type="hidden" name="pageId" value={page.pageId ?? ''} />
      <input type="hidden" name="blockId" value={block.id} />
      <input name={JUNK_TRAP} autoComplete="off" hidden />
      <div className="lf-fields">
        {children}
        <button
          className="lf-pill"
          data-link={isCounted ? block.id : undefined}
          disabled={!page.pageId}
          {...asTyped(button)}
        />
      </div>
      <output />
      {smallPrint && <small>{smallPrint}</small>}
    </form>
  );
}

export const PrivacyLink = ({ page: { view, root, words } }: { page: PageContext }) => (
  <a {...noticeLink(view, 'privacy', root)}>{words.privacy}</a>
);

export const SenderFields = ({ asksName, page: { words } }: { asksName: boolean; page: PageContext }) => (
  <>
    {asksName && <input name="name" autoComplete="name" maxLength={100} {...labelled(words.optionalName)} />}
    <input name="email" type="email" pattern=".+@.+\..+" autoComplete="email" required {...labelled(words.email)} />
  </>
);
