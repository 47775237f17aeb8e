import { Alert } from 'antd';
import type { PageProblem } from '@domain/api/workspaces';
import { t } from '@frontend/lib/language';
import { useMyPages } from './use-my-pages';

/** The pages that a change to many leaves out, each with its reason. */
export function PageProblems({ problems }: { problems: (Omit<PageProblem, 'code'> & { username?: string })[] }) {
  const { pages } = useMyPages();
  if (problems.length === 0) return null;

  const lines = problems.map(({ pageId, username, message }) => {
    const name = pages.find(({ id }) => id === pageId)?.username ?? username;
    return (
      <li key={pageId}>
        {name && (
          <strong>
            <bdi dir="ltr">@{name}</bdi>{' '}
          </strong>
        )}
        {message}
      </li>
    );
  });
  return (
    <Alert
      type="warning"
      title={t('{count, plural, one {# page} other {# pages}} cannot be changed', { count: problems.length })}
      description={<ul style={{ margin: 0, paddingInlineStart: 18, maxHeight: 240, overflow: 'auto' }}>{lines}</ul>}
    />
  );
}
