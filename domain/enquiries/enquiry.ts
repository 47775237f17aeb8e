import { type Enquiry, MAX_ANSWER_LENGTH, MAX_MESSAGE_LENGTH } from '../api/messages';
import { MAX_QUESTIONS, parseQuestion } from '../blocks/kinds/form';
import { textOf } from '../blocks/rules';
import { msg } from '../messages/rule.generated';

type Written = Pick<Enquiry, 'name' | 'text' | 'answers'>;

const parseName = textOf('name', msg.labelName(), 100);
const parseMessage = textOf('text', msg.labelMessage(), MAX_MESSAGE_LENGTH, { required: true, multiline: true });
const parseAnswer = textOf('answer', msg.labelAnswer(), MAX_ANSWER_LENGTH);

/** A question without an answer is left out. */
export function parseEnquiry(typed: {
  name?: string;
  text: string;
  questions: string[];
  answers: (string | undefined)[];
}): Written {
  const answers = typed.answers.slice(0, MAX_QUESTIONS).flatMap((given, index) => {
    const answer = parseAnswer(given ?? '');
    return answer ? { question: parseQuestion(typed.questions[index] ?? ''), answer } : [];
  });
  return { name: parseName(typed.name ?? ''), text: parseMessage(typed.text), answers };
}

/** What people seldom put in an enquiry, and advertisers do. A false alarm only files it under Spam. */
export function looksLikeSpam({ name, text }: Written): boolean {
  const addresses = text.match(/https?:\/\/|(?<!\/)www\./gi) ?? [];
  return addresses.length > 5 || /\[url=|<a href=/i.test(text) || /:\/\/|www\./i.test(name);
}
