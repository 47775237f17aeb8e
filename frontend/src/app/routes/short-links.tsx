import { Alert, Button } from 'antd';
import { useState } from 'react';
import { useSearchParams } from 'react-router-dom';
import { type PageProps, WithPage } from '@frontend/features/page/with-page';
import { ImportShortLinksDialog } from '@frontend/features/short-links/import-dialog';
import { ShortLinkDialog } from '@frontend/features/short-links/short-link-dialog';
import { ShortLinkRow } from '@frontend/features/short-links/short-link-row';
import { endpoints, FRESH } from '@frontend/lib/endpoints';
import { t } from '@frontend/lib/language';
import { DialogButton } from '@frontend/lib/ui/dialog-button';
import { EmptyState, Panel, Screen } from '@frontend/lib/ui/layout';
import { Pager, SearchInput } from '@frontend/lib/ui/list-controls';
import { NotLoaded } from '@frontend/lib/ui/load-error';
import { Rows } from '@frontend/lib/ui/rows';
import { useFocusReturn } from '@frontend/lib/use-dialog';

const PAGE_SIZE = 20;

export default function ShortLinks() {
  return (
    <Screen
      title={t('Short Links')}
      description={t('An address and a QR code that you can point elsewhere once they are in print.')}
    >
      <WithPage>{(page) => <Content page={page} />}</WithPage>
    </Screen>
  );
}

/** `?edit=` names the link that is open, or `new`, which `url` and `title` fill in. */
function Content({ page }: PageProps) {
  const [params, setParams] = useSearchParams();
  const [{ search, offset }, show] = useState({ search: '', offset: 0 });
  const noteOpener = useFocusReturn(params.has('edit'));
  const { data, isError, refetch } = endpoints.useShortLinksListQuery(undefined, FRESH);
  if (!data) return <NotLoaded isError={isError} title={t('Failed to load your short links')} onRetry={refetch} />;
  const found = data.items.filter(({ slug, title, url }) =>
    `${slug} ${title} ${url}`.toLowerCase().includes(search.trim().toLowerCase()),
  );
  function open(edit?: string): void {
    if (edit) noteOpener();
    setParams(edit ? { edit } : {}, { replace: true });
  }
  const edited = data.items.find(({ id }) => id === params.get('edit'));
  const actions = (
    <>
      <DialogButton label={t('Import')}>{(close) => <ImportShortLinksDialog onClose={close} />}</DialogButton>
      <Button type="primary" onClick={() => open('new')}>
        {t('New Short Link')}
      </Button>
    </>
  );

  return (
    <>
      {!page.isPublished && <Alert type="info" showIcon title={t('Short links work while your page is published.')} />}
      <Panel title={t('Your Short Links')} actions={actions}>
        {(data.items.length > PAGE_SIZE || search) && (
          <SearchInput
            aria-label={t('Search')}
            placeholder={t('Search')}
            onSearch={(text) => show({ search: text, offset: 0 })}
          />
        )}
        {found.length === 0 && <EmptyState title={t('No short links')} />}
        <Rows label={t('Your Short Links')}>
          {found.slice(offset, offset + PAGE_SIZE).map((link) => (
            <ShortLinkRow key={link.id} page={page} link={link} onEdit={() => open(link.id)} />
          ))}
        </Rows>
        <Pager size={PAGE_SIZE} total={found.length} offset={offset} onChange={(to) => show({ search, offset: to })} />
      </Panel>
      {(edited ?? params.get('edit') === 'new') && (
        <ShortLinkDialog
          page={page}
          link={edited}
          preset={{ url: params.get('url') ?? '', title: params.get('title') ?? '' }}
          onClose={() => open()}
        />
      )}
    </>
  );
}
