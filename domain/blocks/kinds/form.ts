import { flag } from '@domain/fields';
import { msg } from '@domain/messages/rule.generated';
import type { BlockBase, Kind } from '../kind';
import { listOf, parseDescription, parseTitle, textOf } from '../rules';

export const MAX_QUESTIONS = 5;
export const parseQuestion = textOf('question', msg.labelQuestion(), 80);

export interface FormBlock extends BlockBase<'form'> {
  title: string;
  description: string;
  asksName: boolean;
  /** Each gets a field of one line, between the address and the message. */
  questions: string[];
  /** Where it is empty, the page's language gives the word. */
  button: string;
}

export const FORM: Kind<FormBlock> = {
  noun: msg.nounForm,
  rank: 52,
  help: `A contact form. title is required. questions is a list of up to ${MAX_QUESTIONS} more things to ask.`,
  defaults: { title: '', description: '', asksName: true, questions: [], button: '' },
  rules: {
    title: parseTitle,
    description: parseDescription,
    asksName: flag,
    questions: (value, name) =>
      listOf(value, name, MAX_QUESTIONS).flatMap((item, index) => parseQuestion(item, `${name}[${index}]`) || []),
    button: textOf('button', msg.labelButton(), 30),
  },
  hasResults: () => true,
  nameOf: ({ title }) => title,
  targetsOf: ({ id, title }) => [{ id, title, url: '' }],
};
