import { Alert } from 'antd';
import { Link } from 'react-router-dom';
import { SCREENS } from '@domain/api/screens';
import { type PageProps, WithPage } from '@frontend/features/page/with-page';
import { SourcesPanel } from '@frontend/features/subscribers/sources-panel';
import { KEEP_FRESH, SubscribersPanel } from '@frontend/features/subscribers/subscriber-list';
import { endpoints } from '@frontend/lib/endpoints';
import { rich, t } from '@frontend/lib/language';
import { LoadingCard, Screen } from '@frontend/lib/ui/layout';
import { LinkButton } from '@frontend/lib/ui/link-button';
import { LoadError } from '@frontend/lib/ui/load-error';
import { Stat, Stats } from '@frontend/lib/ui/stats';

export default function Subscribers() {
  const sendsMail = endpoints.useSiteInfoQuery().data?.sendsMail;
  return (
    <Screen
      title={t('Subscribers')}
      description={t('The people who used your sign-up form.')}
      actions={
        sendsMail && (
          <LinkButton type="primary" to={`${SCREENS.mailings}?edit=new`}>
            {t('Write a Mailing')}
          </LinkButton>
        )
      }
    >
      <WithPage>{(page) => <Content page={page} />}</WithPage>
    </Screen>
  );
}

function Content({ page }: PageProps) {
  const { data: summary, isError, refetch } = endpoints.useSubscribersSummaryQuery(undefined, KEEP_FRESH);
  const sendsMail = endpoints.useSiteInfoQuery().data?.sendsMail;
  if (!summary)
    return isError ? <LoadError title={t('Failed to load your subscribers')} onRetry={refetch} /> : <LoadingCard />;
  const { counts } = summary;
  return (
    <>
      {!page.blocks.some(({ kind }) => kind === 'signup') && (
        <Alert
          type="info"
          showIcon
          title={rich('Your page has no sign-up form. Add one in the {builder}.', {
            builder: <Link to={SCREENS.builder}>{t('builder')}</Link>,
          })}
        />
      )}
      <Stats>
        <Stat
          label={t('Subscribed')}
          value={counts.subscribed}
          caption={sendsMail === false && t('This site sends no email, so addresses are not confirmed.')}
        />
        {(sendsMail === true || counts.pending > 0) && (
          <Stat label={t('Unconfirmed')} value={counts.pending} caption={t('Yet to open their link')} />
        )}
      </Stats>
      <div className="with-aside">
        <SubscribersPanel page={page} counts={counts} />
        <SourcesPanel {...summary} />
      </div>
    </>
  );
}
