import type { ReactNode } from 'react';
import type { ReleaseBlock } from '@domain/blocks/kinds/release';
import type { SignupBlock } from '@domain/blocks/kinds/signup';
import { consentOf } from '@domain/blocks/parts';
import { asTyped } from '../as-typed';
import type { BlockProps, Look } from '../context';
import { CARD_CSS, HEADING_CSS, Intro, PILL_CSS } from './shared';
import { FORM_CSS, PrivacyLink, SenderFields, VisitorForm } from './visitor-form';

export const signupLook: Look<SignupBlock> = {
  View: ({ block, page }) => (
    <li className="lf-card">
      <SignupForm
        block={block}
        page={page}
        intro={<Intro {...block} />}
        button={block.button || (block.fileId ? page.words.getFile : page.words.signUp)}
      />
    </li>
  ),
  styles: [[HEADING_CSS], [CARD_CSS], [PILL_CSS], [FORM_CSS]],
  scriptsFor: () => ['form'],
};

export function SignupForm(props: BlockProps<SignupBlock | ReleaseBlock> & { button: string; intro?: ReactNode }) {
  const { block, page } = props;
  const consent = consentOf(block, page.view);
  const smallPrint = (
    <>
      <bdi {...asTyped(consent)} /> <PrivacyLink page={page} />
    </>
  );
  return (
    <VisitorForm {...props} to="subscribe" smallPrint={smallPrint}>
      <input type="hidden" name="consent" value={consent} />
      <SenderFields asksName={block.kind === 'signup' && block.asksName} page={page} />
    </VisitorForm>
  );
}
