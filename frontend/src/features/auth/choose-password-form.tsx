import { Alert, Form as AntForm, Button, Checkbox } from 'antd';
import type { ReactNode } from 'react';
import { describeWayIn, type MailedLink, type OtherWayIn } from '@domain/api/auth';
import { counted } from '@domain/text';
import { Form } from '@frontend/lib/ui/form';
import { useSubmit } from '@frontend/lib/use-submit';
import styles from './choose-password-form.module.css';
import { NewPasswordFields, parseNewPasswordFields, type NewPassword } from './fields';

interface Props {
  link: MailedLink;
  label: string;
  onChoose: (password: string, keep: string[]) => Promise<void>;
  /** Shows if the link runs out while the form is open. */
  wayOn: ReactNode;
}

export function ChoosePasswordForm({ link: { keyCount, waysIn }, label, onChoose, wayOn }: Props) {
  const submission = useSubmit(
    async (values: NewPassword & { keep?: string[] }) => onChoose(parseNewPasswordFields(values), values.keep ?? []),
    'Failed to change your password. Please try again.',
  );
  const keys = `This also revokes your ${counted(keyCount, 'API key')}, in case someone else had your account. You can make new ones in MCP Settings.`;
  return (
    <>
      {keyCount > 0 && <Alert type="warning" showIcon title={keys} />}
      <Form name="reset" submission={submission} initialValues={{ password: '', confirmation: '', keep: [] }}>
        <NewPasswordFields label={label} />
        {waysIn && <WaysToKeep ways={waysIn} />}
        <Button type="primary" htmlType="submit" size="large" block loading={submission.isSubmitting}>
          Save Password
        </Button>
      </Form>
      {submission.errorCode === 'link_expired' && wayOn}
    </>
  );
}

function WaysToKeep({ ways }: { ways: OtherWayIn[] }) {
  return (
    <fieldset className={styles.ways}>
      <legend>Other ways to sign in</legend>
      <p className="muted">Tick those that are yours. The rest are removed, in case someone else added them.</p>
      <AntForm.Item name="keep" noStyle>
        <Checkbox.Group>
          {ways.map((way) => (
            <Checkbox key={way.id} value={way.id}>
              Keep <bdi>{way.label}</bdi>
              <small className="muted">{describeWayIn(way)}</small>
            </Checkbox>
          ))}
        </Checkbox.Group>
      </AntForm.Item>
    </fieldset>
  );
}
