import { CopyOutlined } from '@ant-design/icons';
import { Alert, Button, Form as AntForm, Input } from 'antd';
import type { DomainView } from '@domain/api/domains';
import { parseHost } from '@domain/hosts/host';
import { copyText } from '@frontend/lib/copy-text';
import { endpoints, FRESH } from '@frontend/lib/endpoints';
import { t } from '@frontend/lib/language';
import { toast } from '@frontend/lib/toast/toast';
import { ActionButton } from '@frontend/lib/ui/action-button';
import { ConfirmRemoval } from '@frontend/lib/ui/confirm-removal';
import { Form, ruleOf, Submit } from '@frontend/lib/ui/form';
import { Chip } from '@frontend/lib/ui/layout';
import { NotLoaded } from '@frontend/lib/ui/load-error';
import { VERBATIM } from '@frontend/lib/ui/verbatim';
import { useSubmit } from '@frontend/lib/use-submit';
import styles from './connections.module.css';

export function OwnDomain() {
  const { data, isError, refetch } = endpoints.useDomainsShowQuery(undefined, FRESH);
  if (!data) return <NotLoaded isError={isError} title={t('Failed to load your domain')} onRetry={refetch} />;
  return data.domain ? <Claim domain={data.domain} /> : <ClaimForm />;
}

function ClaimForm() {
  const [claim] = endpoints.useDomainsClaimMutation();
  const submission = useSubmit(
    (values: { host: string }) => claim(values).unwrap(),
    t('The domain could not be added. Please try again.'),
  );
  return (
    <Form name="domain" submission={submission} initialValues={{ host: '' }}>
      <AntForm.Item
        name="host"
        label={t('Domain')}
        extra={t('One that you own. Your present address keeps working.')}
        rules={ruleOf(parseHost)}
      >
        <Input placeholder={t('links.your-name.com')} dir="ltr" inputMode="url" autoComplete="off" {...VERBATIM} />
      </AntForm.Item>
      <Submit label={t('Add Domain')} />
    </Form>
  );
}

/** What a check found, and never more than that. */
function verdictOn({ isPageAddress, problems }: DomainView) {
  if (problems.length === 0) return { title: t('Domain verified') };
  return isPageAddress
    ? { title: t('The check found a problem'), description: problems[0] }
    : { title: t('Not ready yet'), description: `${problems[0]} ${t('New records can take an hour to show.')}` };
}

function Claim({ domain: { name, isPageAddress, records, problems } }: { domain: DomainView }) {
  const isWell = isPageAddress && problems.length === 0;
  const [check] = endpoints.useDomainsCheckMutation();
  const [remove] = endpoints.useDomainsRemoveMutation();
  const checking = useSubmit<void>(
    async () => {
      const { domain } = await check().unwrap();
      if (domain) toast(verdictOn(domain));
    },
    t('The check failed. Please try again.'),
    t('Check Failed'),
  );

  return (
    <>
      <p style={{ overflowWrap: 'anywhere' }}>
        <strong dir="ltr">{name}</strong>{' '}
        <Chip tone={isWell ? 'good' : 'accent'}>
          {isWell ? t('Verified') : isPageAddress ? t('Needs attention') : t('Waiting for DNS')}
        </Chip>
      </p>
      <p className="muted">
        {isPageAddress
          ? t('Keep these records at your DNS provider.')
          : t(
              'Add these records at your DNS provider. We look for them every 10 minutes, and your address moves once they work.',
            )}{' '}
        {t('Some providers want a name without your domain at its end.')}
      </p>
      <ul className={`plain-list ${styles.records}`} aria-label={t('DNS records')}>
        {records.map((record) => (
          <li key={record.value}>
            <strong>{t('{type} record', { type: record.type })}</strong>
            <RecordField
              label={t('Name')}
              copyLabel={t("Copy the {type} record's name", { type: record.type })}
              text={record.name}
            />
            <RecordField
              label={t('Value')}
              copyLabel={t("Copy the {type} record's value", { type: record.type })}
              text={record.value}
            />
          </li>
        ))}
      </ul>
      {problems.length > 0 && (
        <Alert
          type="warning"
          showIcon
          style={{ overflowWrap: 'anywhere' }}
          title={problems.map((problem) => (
            <p key={problem}>{problem}</p>
          ))}
        />
      )}
      <div className="row">
        <ActionButton type={isWell ? 'default' : 'primary'} label={t('Check Now')} action={checking} />
        <ConfirmRemoval
          verb={t('Remove')}
          name={name}
          consequence={t('It will no longer show your page.')}
          done={t('Domain removed')}
          onRemove={() => remove().unwrap()}
        />
      </div>
    </>
  );
}

function RecordField({ label, copyLabel, text }: { label: string; copyLabel: string; text: string }) {
  return (
    <div>
      <span className="muted">{label}</span>
      <code dir="ltr">{text}</code>
      <Button type="text" icon={<CopyOutlined />} aria-label={copyLabel} onClick={() => void copyText(label, text)} />
    </div>
  );
}
