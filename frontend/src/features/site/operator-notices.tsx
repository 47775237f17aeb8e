import { Alert } from 'antd';
import { rich, t } from '@frontend/lib/language';
import type { PageProps } from '../page/with-page';
import { Operator } from './operator';

/** What the operator has done that keeps a page, or some of it, from visitors. */
export function OperatorNotices({ page: { blockReason, bannedHosts } }: PageProps) {
  const notice = (title: string, text: string) => (
    <div className="container" style={{ marginTop: 12, overflowWrap: 'anywhere' }}>
      <Alert
        type="warning"
        showIcon
        title={title}
        description={
          <>
            {text} {rich('If you think that this is a mistake, contact {operator}.', { operator: <Operator /> })}
          </>
        }
      />
    </div>
  );
  if (blockReason !== undefined)
    return notice(
      t('This page is blocked'),
      blockReason
        ? t('Visitors cannot open it. The reason given is: “{reason}”', { reason: blockReason })
        : t('Visitors cannot open it.'),
    );
  return (
    bannedHosts &&
    notice(
      t('Some of your links are hidden'),
      t('This site does not allow links to {hosts}.', { hosts: bannedHosts.slice(0, 10) }),
    )
  );
}
