import { Alert } from 'antd';
import { inWords } from '@domain/text';
import { t } from '@frontend/lib/language';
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
            {text} If you think that this is a mistake, contact <Operator />.
          </>
        }
      />
    </div>
  );
  if (blockReason !== undefined)
    return notice(
      t('This page is blocked'),
      `Visitors cannot open it.${blockReason && ` The reason given is: “${blockReason}”`}`,
    );
  return (
    bannedHosts &&
    notice(
      t('Some of your links are hidden'),
      `This site does not allow links to ${inWords(bannedHosts.slice(0, 10))}.`,
    )
  );
}
