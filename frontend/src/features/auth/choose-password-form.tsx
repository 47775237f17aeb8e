import { Alert, Button } from 'antd';
import type { ReactNode } from 'react';
import type { MailedLink } from '../../../../domain/api/auth';
import { counted } from '../../../../domain/text';
import { Form } from '../../lib/ui/form';
import { useSubmit } from '../../lib/use-submit';
import { NewPasswordFields, parseNewPasswordFields, type NewPassword } from './fields';

interface Props {
  link: MailedLink;
  label: string;
  onChoose: (password: string) => Promise<void>;
  /** Shows if the link runs out while the form is open. */
  wayOn: ReactNode;
}

export function ChoosePasswordForm({ link: { keyCount }, label, onChoose, wayOn }: Props) {
  const submission = useSubmit(
    async (values: NewPassword) => onChoose(parseNewPasswordFields(values)),
    'Failed to change your password. Please try again.',
  );
  const keys = `This also revokes your ${counted(keyCount, 'API key')}, in case someone else had your account. You can make new ones in MCP Settings.`;
  return (
    <>
      {keyCount > 0 && <Alert type="warning" showIcon title={keys} />}
      <Form name="reset" submission={submission} initialValues={{ password: '', confirmation: '' }}>
        <NewPasswordFields label={label} />
        <Button type="primary" htmlType="submit" size="large" block loading={submission.isSubmitting}>
          Save Password
        </Button>
      </Form>
      {submission.errorCode === 'link_expired' && wayOn}
    </>
  );
}
