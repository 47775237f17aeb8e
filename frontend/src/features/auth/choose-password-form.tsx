import { Alert, Form as AntForm, Checkbox } from 'antd';
import type { ReactNode } from 'react';
import type { MailedLink, OtherWayIn } from '@domain/api/auth';
import { formatDay } from '@frontend/lib/format';
import { rich, t } from '@frontend/lib/language';
import { Form, Submit } from '@frontend/lib/ui/form';
import { useSubmit } from '@frontend/lib/use-submit';
import styles from './choose-password-form.module.css';
import { NewPasswordFields, parseNewPasswordFields, type NewPassword, type PasswordLabels } from './fields';

interface Props {
  link: MailedLink;
  labels: PasswordLabels;
  onChoose: (password: string, keep: string[]) => Promise<void>;
  /** Shows if the link runs out while the form is open. */
  whenExpired: ReactNode;
}

export function ChoosePasswordForm({ link: { keyCount, waysIn }, labels, onChoose, whenExpired }: Props) {
  const submission = useSubmit(
    async (values: NewPassword & { keep?: string[] }) => onChoose(parseNewPasswordFields(values), values.keep ?? []),
    t('Failed to change your password. Please try again.'),
  );
  const keys = t(
    'This also revokes your {keyCount, plural, one {# API key or connected app} other {# API keys or connected apps}}, in case someone else had your account. You can make new ones in MCP Settings.',
    { keyCount },
  );
  return (
    <>
      {keyCount > 0 && <Alert type="warning" showIcon title={keys} />}
      <Form name="reset" submission={submission} initialValues={{ password: '', confirmation: '', keep: [] }}>
        <NewPasswordFields labels={labels} />
        {waysIn && <WaysToKeep ways={waysIn} />}
        <Submit label={t('Save Password')} size="large" block />
      </Form>
      {submission.errorCode === 'link_expired' && whenExpired}
    </>
  );
}

const WAYS_IN: Record<OtherWayIn['type'], string> = {
  passkey: t('Passkey'),
  phone: t('Phone number'),
  sso: t('Single sign-on'),
  solana: t('Solana wallet'),
};

const describeWayIn = ({ type, addedAt }: OtherWayIn) =>
  addedAt ? t('{way}, added on {day}', { way: WAYS_IN[type], day: formatDay(addedAt) }) : WAYS_IN[type];

function WaysToKeep({ ways }: { ways: OtherWayIn[] }) {
  return (
    <fieldset className={styles.ways}>
      <legend>{t('Other ways to sign in')}</legend>
      <p className="muted">{t('Tick those that are yours. The rest are removed, in case someone else added them.')}</p>
      <AntForm.Item name="keep" noStyle>
        <Checkbox.Group>
          {ways.map((way) => (
            <Checkbox key={way.id} value={way.id}>
              {rich('Keep {name}', { name: <bdi>{way.label}</bdi> })}
              <small className="muted">{describeWayIn(way)}</small>
            </Checkbox>
          ))}
        </Checkbox.Group>
      </AntForm.Item>
    </fieldset>
  );
}
