import { flag } from '@domain/fields';
import { linksInText } from '@domain/markdown/markdown';
import { msg } from '@domain/messages/rule.generated';
import type { BlockBase, Kind } from '../kind';
import { markdownOf, optionalUpload, parseDescription, parseTitle, textOf } from '../rules';

export interface SignupBlock extends BlockBase<'signup'> {
  title: string;
  description: string;
  asksName: boolean;
  /** Where these two are empty, the page's language gives the words. */
  button: string;
  consent: string;
  /** Markdown, mailed to whoever confirms. */
  welcome: string;
  /** A PDF that only those who sign up get. */
  fileId: string | null;
}

export const SIGNUP: Kind<SignupBlock> = {
  noun: msg.nounSignup,
  rank: 50,
  help: "title is required. An empty button or consent is worded in the page's language. Whoever confirms gets welcome as a mail, and a link to the PDF with fileId.",
  defaults: { title: '', description: '', asksName: false, button: '', consent: '', welcome: '', fileId: null },
  rules: {
    title: parseTitle,
    description: parseDescription,
    asksName: flag,
    button: textOf('button', msg.labelButton(), 30),
    consent: textOf('consent_wording', msg.labelConsentWording(), 500),
    welcome: markdownOf('welcome', msg.labelWelcome(), 5000),
    fileId: optionalUpload,
  },
  uploads: { fileId: 'file' },
  hasResults: () => true,
  nameOf: ({ title }) => title,
  targetsOf: ({ id, title, welcome }) => [
    { id, title, url: '', innerUrls: linksInText(welcome).map(({ url }) => url) },
  ],
};
