import { MAX_ANSWER_LENGTH, MAX_MESSAGE_LENGTH } from '@domain/api/messages';
import type { FormBlock } from '@domain/blocks/kinds/form';
import type { BlockProps, Look } from '../context';
import { CARD_CSS, HEADING_CSS, Intro, PILL_CSS } from './shared';
import { FORM_CSS, labelled, PrivacyLink, SenderFields, VisitorForm } from './visitor-form';

const ENQUIRY_CSS = `
.lf .lf-enquiry .lf-fields > * { flex-basis: 100%; }
.lf .lf-enquiry .lf-fields textarea { padding-block: 10px; resize: vertical; }
.lf .lf-enquiry label { display: grid; gap: 3px; font-size: 14px; }`;

export const formLook: Look<FormBlock> = {
  View: FormView,
  styles: [[HEADING_CSS], [CARD_CSS], [PILL_CSS], [FORM_CSS], [ENQUIRY_CSS]],
  scriptsFor: () => ['form'],
};

function FormView({ block, page }: BlockProps<FormBlock>) {
  return (
    <li className="lf-card lf-enquiry">
      <VisitorForm
        block={block}
        page={page}
        to="messages"
        intro={<Intro {...block} />}
        button={block.button || page.words.send}
        smallPrint={<PrivacyLink page={page} />}
      >
        <SenderFields asksName={block.asksName} page={page} />
        <input type="hidden" name="questions" value={block.questions.join('\n')} />
        {block.questions.map((question, index) => (
          <label key={index}>
            <bdi>{question}</bdi>
            <input name={`answer${index + 1}`} dir="auto" maxLength={MAX_ANSWER_LENGTH} />
          </label>
        ))}
        <textarea
          name="text"
          dir="auto"
          rows={3}
          maxLength={MAX_MESSAGE_LENGTH}
          required
          {...labelled(page.words.message)}
        />
      </VisitorForm>
    </li>
  );
}
