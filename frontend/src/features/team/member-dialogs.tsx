import type { ComponentType } from 'react';
import { SCREENS } from '@domain/api/screens';
import type { Member } from '@domain/api/team';
import { endpoints } from '@frontend/lib/endpoints';
import { untilGone } from '@frontend/lib/failure';
import { rich, t } from '@frontend/lib/language';
import { loadUrl } from '@frontend/lib/page-address';
import { useSession } from '@frontend/lib/session';
import { ConfirmDialog } from '@frontend/lib/ui/confirm-dialog';
import { useMyPages, usePageUrls } from '../my-pages/use-my-pages';

interface Props {
  member: Member;
  onClose: () => void;
}

export type MemberDialog = ComponentType<Props>;

export function RemoveDialog({ member: { userId, accountName }, onClose }: Props) {
  const isInWorkspace = Boolean(useMyPages().current?.workspaceId);
  const [removeMember] = endpoints.useMembersRemoveMutation();
  return (
    <ConfirmDialog
      title={t('Remove this member?')}
      okText={t('Remove')}
      fallback={t('They could not be removed. Please try again.')}
      done={{ title: t('Member removed'), description: accountName }}
      onConfirm={() => untilGone(removeMember(userId), 'member_not_found')}
      onClose={onClose}
    >
      <p>
        {rich('{member} loses access at once, and their API keys for this page stop working. Their changes stay.', {
          member: <strong dir="auto">{accountName}</strong>,
        })}
      </p>
      {isInWorkspace && (
        <p>
          <strong>
            {t(
              "That does not hold if they have a role in the page's workspace. To end that one, take the page out of it.",
            )}
          </strong>
        </p>
      )}
    </ConfirmDialog>
  );
}

export function LeaveDialog({ member: { userId }, onClose }: Props) {
  const { pageId = '' } = useSession();
  const { urlWithoutPage } = usePageUrls();
  const [removeMember] = endpoints.useMembersRemoveMutation();
  async function leave(): Promise<void> {
    await untilGone(removeMember(userId), 'page_not_found');
    loadUrl(urlWithoutPage(pageId, SCREENS.dashboard), { title: t('You left the page') });
  }
  return (
    <ConfirmDialog
      title={t('Leave this page?')}
      okText={t('Leave')}
      fallback={t('You are still a member. Please try again.')}
      onConfirm={leave}
      onClose={onClose}
    >
      <p>{t('Your API keys for it stop working, and you need a new invitation to come back. Your changes stay.')}</p>
    </ConfirmDialog>
  );
}

export function HandOverDialog({ member: { userId, accountName }, onClose }: Props) {
  const isInWorkspace = Boolean(useMyPages().current?.workspaceId);
  const [handOver] = endpoints.useMembersHandOverMutation();
  return (
    <ConfirmDialog
      title={t('Hand over this page?')}
      okText={t('Hand Over')}
      fallback={t('You are still an owner. Please try again.')}
      done={{ title: t('Page handed over'), description: isInWorkspace ? undefined : t('You are now an editor.') }}
      onConfirm={() => untilGone(handOver({ userId }), 'role_forbids')}
      onClose={onClose}
    >
      <p>
        {rich(
          '{member} will own it, and you will be an editor. Only an owner can change that back. Any open invitation of yours stops working.',
          { member: <strong dir="auto">{accountName}</strong> },
        )}
      </p>
      {isInWorkspace && (
        <p>{t("Roles from the page's workspace stay as they are, yours too, until the page is taken out of it.")}</p>
      )}
    </ConfirmDialog>
  );
}
