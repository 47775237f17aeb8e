import { Link, useSearchParams } from 'react-router-dom';
import { AuditTab } from '@frontend/features/admin/audit-tab';
import { BrandTab } from '@frontend/features/admin/brand-tab';
import { AccountsTab, PagesTab } from '@frontend/features/admin/directory-tabs';
import { BansTab, LinksTab } from '@frontend/features/admin/hosts-tab';
import { JobsTab } from '@frontend/features/admin/jobs-tab';
import { MailTab } from '@frontend/features/admin/mail-tab';
import { ReportsTab } from '@frontend/features/admin/reports-tab';
import { SiteTab } from '@frontend/features/admin/site-tab';
import { TextsTab } from '@frontend/features/admin/texts-tab';
import { t } from '@frontend/lib/language';
import { useSession } from '@frontend/lib/session';
import { Notice, Screen } from '@frontend/lib/ui/layout';
import styles from './admin.module.css';

const TABS = {
  site: { label: t('Site'), Tab: SiteTab },
  reports: { label: t('abuse|Reports'), Tab: ReportsTab },
  pages: { label: t('Pages'), Tab: PagesTab },
  accounts: { label: t('Accounts'), Tab: AccountsTab },
  links: { label: t('Links'), Tab: LinksTab },
  bans: { label: t('Bans'), Tab: BansTab },
  brand: { label: t('Look'), Tab: BrandTab },
  texts: { label: t('Texts'), Tab: TextsTab },
  mail: { label: t('Mail'), Tab: MailTab },
  jobs: { label: t('Jobs'), Tab: JobsTab },
  audit: { label: t('Audit'), Tab: AuditTab },
};

export default function Admin() {
  const { user } = useSession();
  const [params] = useSearchParams();
  if (!user?.isOperator)
    return (
      <Notice
        title={t("This is for the site's operators")}
        description={t('Whoever runs its server can make you one, with the command “linkfold user operator”.')}
      />
    );

  const names = Object.keys(TABS) as (keyof typeof TABS)[];
  const current = names.find((name) => name === params.get('tab')) ?? 'site';
  const { Tab } = TABS[current];
  return (
    <Screen title={t('Admin')} isNarrow>
      <nav className={styles.tabs} aria-label={t('Admin')}>
        {names.map((name) => (
          <Link key={name} to={`?tab=${name}`} aria-current={name === current ? 'page' : undefined}>
            {TABS[name].label}
          </Link>
        ))}
      </nav>
      <Tab />
    </Screen>
  );
}
