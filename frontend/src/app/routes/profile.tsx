import { Descriptions } from 'antd';
import { AssistantToggle } from '@frontend/features/assistant/assistant-toggle';
import { ConnectionsPanel } from '@frontend/features/connections/connections-panel';
import { DeletePagePanel } from '@frontend/features/my-pages/delete-page-panel';
import { useCan, useMyPages } from '@frontend/features/my-pages/use-my-pages';
import { usePage } from '@frontend/features/page/use-page';
import { type PageProps, WithPage } from '@frontend/features/page/with-page';
import { ProfilePicture } from '@frontend/features/pictures/profile-picture';
import { UploadsPanel } from '@frontend/features/pictures/uploads-panel';
import { AnalyticsSettings } from '@frontend/features/profile/analytics-settings';
import { DirectorySetting } from '@frontend/features/profile/directory-setting';
import { MyData } from '@frontend/features/profile/my-data';
import { ProfileForm } from '@frontend/features/profile/profile-form';
import { SearchListingForm } from '@frontend/features/profile/search-listing-form';
import { ViewLiveButton } from '@frontend/features/publishing/address';
import { PublishStatus } from '@frontend/features/publishing/publish-status';
import { ChangeEmail } from '@frontend/features/security/change-email';
import { SecurityPanel } from '@frontend/features/security/security-panel';
import { LanguageSelect } from '@frontend/features/site/language-select';
import { LOCALE, t } from '@frontend/lib/language';
import { IS_ON_DRAFT } from '@frontend/lib/page-address';
import { useSession } from '@frontend/lib/session';
import { Panel, Screen } from '@frontend/lib/ui/layout';

export default function Profile() {
  const { page } = usePage();
  const { isPersonal } = useMyPages();
  const canEdit = useCan('edit');

  if (IS_ON_DRAFT && canEdit)
    return (
      <Screen
        title={t('Profile Settings')}
        description={t('Your username, settings and account are not part of a draft.')}
        isNarrow
      >
        <WithPage>{(loaded) => <PageSettings page={loaded} />}</WithPage>
      </Screen>
    );
  return (
    <Screen
      title={canEdit ? t('Profile Settings') : t('Account Settings')}
      isNarrow
      actions={canEdit && page && <ViewLiveButton page={page}>{t('View Public')}</ViewLiveButton>}
    >
      {canEdit && <WithPage>{(loaded) => <PageSettings page={loaded} />}</WithPage>}
      {canEdit && !isPersonal && (
        <div style={{ marginTop: 24 }}>
          <h2>{t('Your Account')}</h2>
          <p className="muted">{t('The settings below are yours alone, on every page.')}</p>
        </div>
      )}
      <Panel title={t('Assistant')}>
        <AssistantToggle />
      </Panel>
      <AccountPanel />
      <SecurityPanel />
      <MyData />
    </Screen>
  );
}

function PageSettings({ page }: PageProps) {
  const canManage = useCan('manage');
  return (
    <>
      {!page.isPublished && <PublishStatus page={page} />}
      <Panel title={t('Public Profile')}>
        <ProfilePicture page={page} />
        <ProfileForm page={page} />
      </Panel>
      {!IS_ON_DRAFT && <AnalyticsSettings page={page} />}
      <SearchListingForm page={page} />
      {!IS_ON_DRAFT && <DirectorySetting page={page} />}
      <UploadsPanel />
      {!IS_ON_DRAFT && canManage && <ConnectionsPanel page={page} />}
      {!IS_ON_DRAFT && <DeletePagePanel page={page} />}
    </>
  );
}

function AccountPanel() {
  const { user } = useSession();
  const since = user && new Date(user.createdAt).toLocaleDateString(LOCALE, { dateStyle: 'long' });
  const items = [
    { label: user?.email ? t('Email') : t('Account'), children: <bdi>{user?.accountName}</bdi> },
    { label: t('Member since'), children: since },
    { label: t('Language'), children: <LanguageSelect /> },
  ];
  return (
    <Panel title={t('Account')}>
      <Descriptions colon={false} column={1} size="small" items={items} styles={{ label: { alignSelf: 'center' } }} />
      {user?.email && <ChangeEmail />}
    </Panel>
  );
}
