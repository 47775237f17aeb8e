import {
  browserSupportsWebAuthn,
  type PublicKeyCredentialCreationOptionsJSON,
  startRegistration,
} from '@simplewebauthn/browser';
import { Form as AntForm, Alert, Button, Input } from 'antd';
import { parsePasskeyName, type PasskeyView } from '@domain/api/security';
import { msg } from '@domain/messages/rule.generated';
import { invalid } from '@domain/refusal';
import { endpoints } from '@frontend/lib/endpoints';
import { formatDay, lastUsed } from '@frontend/lib/format';
import { t } from '@frontend/lib/language';
import { toast } from '@frontend/lib/toast/toast';
import { ActionButton } from '@frontend/lib/ui/action-button';
import { ConfirmRemoval } from '@frontend/lib/ui/confirm-removal';
import { Dialog } from '@frontend/lib/ui/dialog';
import { Form, ruleOf, Submit } from '@frontend/lib/ui/form';
import { Row, Rows } from '@frontend/lib/ui/rows';
import { useDialog } from '@frontend/lib/use-dialog';
import { useSubmit } from '@frontend/lib/use-submit';
import { useMethods } from '../auth/use-methods';
import type { SecurityProps } from './security-panel';

export function Passkeys({ security: { passkeys } }: SecurityProps) {
  const works = useMethods()?.passkeys !== 'off';
  const [getOptions] = endpoints.usePasskeysOptionsMutation();
  const [addPasskey] = endpoints.usePasskeysAddMutation();
  const [remove] = endpoints.usePasskeysRemoveMutation();
  const renaming = useDialog<PasskeyView>();
  const adding = useSubmit<void>(async () => {
    const optionsJSON = (await getOptions().unwrap()) as PublicKeyCredentialCreationOptionsJSON;
    const response = await startRegistration({ optionsJSON }).catch(({ name }: Error) => {
      throw invalid('passkey_cancelled', name === 'InvalidStateError' ? msg.passkeyExists() : msg.noPasskeyMade());
    });
    await addPasskey({ response }).unwrap();
    toast({ title: t('Passkey added') });
  }, t('The passkey could not be added. Please try again.'));

  return (
    <>
      <p className="muted">
        {t('Sign in with your fingerprint, face or device PIN. A passkey cannot be guessed or phished.')}
      </p>
      {passkeys.length > 0 && (
        <Rows>
          {passkeys.map((passkey) => (
            <Row
              key={passkey.id}
              title={passkey.name}
              note={`${t('Added {day}', { day: formatDay(passkey.createdAt) })} · ${lastUsed(passkey)}`}
            >
              <Button aria-label={t('Rename {name}', { name: passkey.name })} onClick={() => renaming.open(passkey)}>
                {t('Rename')}
              </Button>
              <ConfirmRemoval
                verb={t('Remove')}
                name={passkey.name}
                consequence={t('It will no longer sign you in.')}
                done={t('Passkey removed')}
                onRemove={() => remove(passkey.id).unwrap()}
              />
            </Row>
          ))}
        </Rows>
      )}
      {adding.error && <Alert type="error" showIcon title={adding.error} />}
      {works && browserSupportsWebAuthn() ? (
        <div>
          <ActionButton label={t('Add a Passkey')} action={adding} />
        </div>
      ) : (
        <p>
          {works
            ? t('This browser cannot make passkeys here.')
            : t('Passkeys need this site to have an https address with a domain name.')}
        </p>
      )}
      {renaming.subject && <RenameDialog passkey={renaming.subject} onClose={renaming.close} />}
    </>
  );
}

function RenameDialog({ passkey: { id, name }, onClose }: { passkey: PasskeyView; onClose: () => void }) {
  const [rename] = endpoints.usePasskeysRenameMutation();
  const submission = useSubmit(async (values: { name: string }, isStillOpen) => {
    await rename({ id, body: values }).unwrap();
    if (isStillOpen()) onClose();
  }, t('The passkey could not be renamed. Please try again.'));
  return (
    <Dialog title={t('Rename passkey')} width={420} onClose={onClose}>
      <Form name="passkey" subject={id} submission={submission} initialValues={{ name }} style={{ marginTop: 16 }}>
        <AntForm.Item name="name" label={t('Name')} rules={ruleOf(parsePasskeyName)}>
          <Input autoFocus autoComplete="off" dir="auto" />
        </AntForm.Item>
        <Submit label={t('Save Name')} block />
      </Form>
    </Dialog>
  );
}
