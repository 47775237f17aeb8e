import { MailOutlined } from '@ant-design/icons';
import { Link } from 'react-router-dom';
import { SCREENS } from '@domain/api/screens';
import type { SignupBlock } from '@domain/blocks/kinds/signup';
import { pageWords } from '@domain/messages/page-words.generated';
import { usePage } from '@frontend/features/page/use-page';
import { endpoints } from '@frontend/lib/endpoints';
import { t } from '@frontend/lib/language';
import type { BlockForm } from './block-form';
import { Field, LongTextField, TextField, ToggleField, useValues } from './fields';
import { PDF_HINT, PdfField, showPdf } from './pdf-field';

export const signupForm: BlockForm<SignupBlock> = {
  noun: t('Sign-up Form'),
  blurb: t('Collect addresses for your mailing list'),
  Icon: MailOutlined,
  labels: {
    title: t('Title'),
    description: t('Description'),
    asksName: [t('Ask for a name'), () => t('Yes')],
    button: t('Button'),
    consent: t('Consent wording'),
    fileId: [t('A PDF in return'), showPdf],
    welcome: t('Welcome mail'),
  },
  Fields,
  Summary: () => <Link to={SCREENS.subscribers}>{t('See your subscribers')}</Link>,
};

function Fields() {
  const { language = 'en', displayName = '' } = usePage().page ?? {};
  const words = pageWords(language);
  const sendsMail = endpoints.useSiteInfoQuery().data?.sendsMail;
  const { fileId } = useValues<SignupBlock>();
  return (
    <>
      <TextField name="title" autoFocus placeholder={t('Hear it first')} />
      <TextField name="description" isOptional />
      <ToggleField name="asksName" label={t('Ask for a name')} />
      <Field name="fileId" isOptional hint={`${t('Only those who sign up get it.')} ${PDF_HINT}`}>
        <PdfField isRemovable />
      </Field>
      {sendsMail && (
        <LongTextField name="welcome" isOptional rows={3} hint={t('Sent to whoever confirms their address.')} />
      )}
      <TextField name="button" isOptional placeholder={fileId ? words.getFile : words.signUp} />
      <LongTextField
        name="consent"
        isOptional
        rows={3}
        placeholder={words.consent({ name: displayName })}
        hint={t('It is recorded with each sign-up, together with the time.')}
      />
    </>
  );
}
