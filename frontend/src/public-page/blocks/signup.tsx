import { JUNK_TRAP } from '@domain/api/subscribers';
import type { SignupBlock } from '@domain/blocks/kinds/signup';
import { consentOf } from '@domain/blocks/parts';
import { asTyped } from '../as-typed';
import type { BlockProps, Look } from '../context';
import { tint } from '../page-css';
import { noticeAddress } from './footer';
import { CARD_CSS, HEADING_CSS, Line, PILL_CSS, Title } from './shared';

const SIGNUP_CSS = `
.lf .lf-signup { display: grid; grid-template-columns: minmax(0, 1fr); gap: 7px; }
.lf .lf-fields { display: flex; flex-wrap: wrap; gap: 6px; }
.lf .lf-fields input {
  flex: 1 1 120px; min-width: 0; height: 42px; padding-inline: 12px; border: 1px solid ${tint('link-text', 65)}; border-radius: var(--radius);
  background: none; color: inherit; font: inherit; font-size: 16px;
}
.lf .lf-fields ::placeholder { color: inherit; opacity: .85; }
.lf .lf-fields [name=name] { flex-basis: 100%; }
.lf .lf-card .lf-fields .lf-pill { max-width: 100%; min-height: 42px; padding-inline: 16px; font-size: 14px; white-space: normal; }
.lf .lf-signup small { font-size: 11.5px; }
.lf .lf-signup small a { text-decoration: underline; }
.lf .lf-signup output { font-size: 14px; font-weight: 700; }
.lf .lf-signup output:empty { position: absolute; }
.lf .lf-signup[data-done] :is(.lf-fields, small) { display: none; }`;

export const signupLook: Look<SignupBlock> = {
  View: SignupView,
  styles: [[HEADING_CSS], [CARD_CSS], [PILL_CSS], [SIGNUP_CSS]],
  scriptFor: () => 'signup',
};

function SignupView({ block, page: { view, words, basePath, root, pageId } }: BlockProps<SignupBlock>) {
  const consent = consentOf(block, view);
  const labelled = (label: string) => ({ placeholder: label, 'aria-label': label });
  return (
    <li className="lf-card">
      <form
        className="lf-signup"
        method="post"
        action={`${basePath}/api/subscribe`}
        data-keep={block.id}
        data-failure={words.tryAgain}
      >
        <Title text={block.title} />
        <Line className="lf-description" text={block.description} />
        <input type="hidden" name="pageId" value={pageId ?? ''} />
        <input type="hidden" name="blockId" value={block.id} />
        <input type="hidden" name="consent" value={consent} />
        <input name={JUNK_TRAP} autoComplete="off" hidden />
        <div className="lf-fields">
          {block.asksName && (
            <input name="name" autoComplete="name" maxLength={100} {...labelled(words.optionalName)} />
          )}
          <input name="email" type="email" autoComplete="email" required {...labelled(words.email)} />
          <button
            className="lf-pill"
            data-link={block.id}
            disabled={!pageId}
            {...asTyped(block.button || words.signUp)}
          />
        </div>
        <output />
        <small>
          <bdi {...asTyped(consent)} /> <a href={noticeAddress(view, 'privacy', root)}>{words.privacy}</a>
        </small>
      </form>
    </li>
  );
}
