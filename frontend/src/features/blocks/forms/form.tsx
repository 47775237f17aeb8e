import { MessageOutlined } from '@ant-design/icons';
import { Input } from 'antd';
import { Link } from 'react-router-dom';
import { SCREENS } from '@domain/api/screens';
import { type FormBlock, MAX_QUESTIONS } from '@domain/blocks/kinds/form';
import { pageWords } from '@domain/messages/page-words.generated';
import { usePage } from '@frontend/features/page/use-page';
import { t } from '@frontend/lib/language';
import { asLines } from '@frontend/lib/ui/form';
import type { BlockForm } from './block-form';
import { Field, TextField, ToggleField } from './fields';

export const formForm: BlockForm<FormBlock> = {
  noun: t('Contact Form'),
  blurb: t('Take enquiries without showing your address'),
  Icon: MessageOutlined,
  labels: {
    title: t('Title'),
    description: t('Description'),
    asksName: [t('Ask for a name'), () => t('Yes')],
    questions: [t('More questions'), (questions) => questions.join('\n')],
    button: t('Button'),
  },
  Fields,
  Summary: () => <Link to={SCREENS.inbox}>{t('See your messages')}</Link>,
};

function Fields() {
  const hint = t('Up to {max, number}, one on each line. It always asks for an email address and a message.', {
    max: MAX_QUESTIONS,
  });
  return (
    <>
      <TextField name="title" autoFocus placeholder={t('Get in touch')} />
      <TextField name="description" isOptional />
      <ToggleField name="asksName" label={t('Ask for a name')} />
      <Field name="questions" isOptional hint={hint} {...asLines}>
        <Input.TextArea autoSize={{ minRows: 2 }} dir="auto" placeholder={t('When is your event?')} />
      </Field>
      <TextField name="button" isOptional placeholder={pageWords(usePage().page?.language ?? 'en').send} />
    </>
  );
}
