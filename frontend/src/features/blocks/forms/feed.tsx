import { NotificationOutlined } from '@ant-design/icons';
import { Alert, Select } from 'antd';
import { type FeedBlock, MAX_FEED_ITEMS } from '@domain/blocks/kinds/feed';
import { usePage } from '@frontend/features/page/use-page';
import { endpoints } from '@frontend/lib/endpoints';
import { formatNumber, withoutScheme } from '@frontend/lib/format';
import { t } from '@frontend/lib/language';
import { toast } from '@frontend/lib/toast/toast';
import { ActionButton } from '@frontend/lib/ui/action-button';
import { useQuickChange } from '@frontend/lib/use-submit';
import type { BlockForm } from './block-form';
import { AddressField, Field, TextField, ToggleField } from './fields';

const COUNTS = Array.from({ length: MAX_FEED_ITEMS }, (_, index) => ({
  value: index + 1,
  label: formatNumber(index + 1),
}));

export const feedForm: BlockForm<FeedBlock> = {
  noun: t('Feed'),
  blurb: t('Your latest posts, episodes or videos, kept up to date'),
  Icon: NotificationOutlined,
  labels: {
    url: t('URL'),
    title: t('Title'),
    count: [t('Items to show'), (count) => formatNumber(count)],
    showsPictures: [t('Show pictures'), () => t('Shown')],
  },
  Fields,
  Summary: ({ block }) => <p>{block.latest?.problem ?? <bdi>{withoutScheme(block.url)}</bdi>}</p>,
};

function Fields({ block }: { block?: FeedBlock }) {
  const looksUp = endpoints.useSiteInfoQuery().data?.looksUpLinks;
  const current = usePage().page?.blocks.find(({ id }) => id === block?.id);
  const latest = current?.kind === 'feed' ? current.latest : undefined;
  return (
    <>
      {looksUp === false && (
        <Alert
          type="info"
          showIcon
          title={t('This site fetches nothing from other sites (LINK_LOOKUP), so a feed shows as a plain link.')}
        />
      )}
      {block && looksUp && <FeedState latest={latest} />}
      <AddressField
        name="url"
        autoFocus={!block}
        placeholder={t('example.com/blog')}
        hint={t(
          'A blog, a podcast, a YouTube channel, or a Mastodon or Bluesky account. Its ordinary address will do.',
        )}
      />
      <TextField name="title" isOptional placeholder={latest?.title} />
      <Field name="count">
        <Select options={COUNTS} />
      </Field>
      <ToggleField name="showsPictures" label={t('Show pictures')} />
    </>
  );
}

function FeedState({ latest }: Pick<FeedBlock, 'latest'>) {
  const [refresh] = endpoints.useFeedsRefreshMutation();
  const checking = useQuickChange(async () => {
    await refresh().unwrap();
    toast({ title: t('Looking for new items') });
  });
  return (
    <Alert
      type={latest?.problem ? 'warning' : 'info'}
      style={{ marginBottom: 16 }}
      title={latest?.problem ?? t('It is checked every 15 minutes.')}
      description={latest?.problem && latest.items.length > 0 && t('Your page keeps the items that it had.')}
      action={<ActionButton size="small" label={t('Check Now')} action={checking} />}
    />
  );
}
