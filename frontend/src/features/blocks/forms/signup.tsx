import { MailOutlined } from '@ant-design/icons';
import { Link } from 'react-router-dom';
import { SCREENS } from '@domain/api/screens';
import type { SignupBlock } from '@domain/blocks/kinds/signup';
import { pageWords } from '@domain/language/page-words';
import { usePage } from '@frontend/features/page/use-page';
import type { BlockForm } from './block-form';
import { LongTextField, TextField, ToggleField } from './fields';

export const signupForm: BlockForm<SignupBlock> = {
  noun: 'Sign-up Form',
  blurb: 'Collect addresses for your mailing list',
  Icon: MailOutlined,
  labels: {
    title: 'Title',
    description: 'Description',
    asksName: ['Ask for a name', () => 'Yes'],
    button: 'Button',
    consent: 'Consent wording',
  },
  Fields,
  Summary: () => <Link to={SCREENS.subscribers}>See your subscribers</Link>,
};

function Fields() {
  const { language = 'en', displayName = '' } = usePage().page ?? {};
  const words = pageWords(language);
  return (
    <>
      <TextField name="title" autoFocus placeholder="Hear it first" />
      <TextField name="description" isOptional />
      <ToggleField name="asksName" label="Ask for a name" />
      <TextField name="button" isOptional placeholder={words.signUp} />
      <LongTextField
        name="consent"
        isOptional
        rows={3}
        placeholder={words.consent(displayName)}
        hint="It is recorded with each sign-up, together with the time."
      />
    </>
  );
}
