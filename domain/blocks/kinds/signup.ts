import { flag } from '@domain/fields';
import { msg } from '@domain/messages/rule.generated';
import type { BlockBase, Kind } from '../kind';
import { parseDescription, parseTitle, textOf } from '../rules';

export interface SignupBlock extends BlockBase<'signup'> {
  title: string;
  description: string;
  asksName: boolean;
  /** Where these two are empty, the page's language gives the words. */
  button: string;
  consent: string;
}

export const SIGNUP: Kind<SignupBlock> = {
  noun: msg.nounSignup,
  rank: 50,
  help: "title is required. An empty button or consent is worded in the page's language.",
  defaults: { title: '', description: '', asksName: false, button: '', consent: '' },
  rules: {
    title: parseTitle,
    description: parseDescription,
    asksName: flag,
    button: textOf('button', msg.labelButton(), 30),
    consent: textOf('consent_wording', msg.labelConsentWording(), 500),
  },
  nameOf: ({ title }) => title,
  targetsOf: ({ id, title }) => [{ id, title, url: '' }],
};
