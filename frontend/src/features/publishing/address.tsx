import { CheckOutlined, CopyOutlined, ExportOutlined, ShareAltOutlined } from '@ant-design/icons';
import { Button, type ButtonProps } from 'antd';
import { BASE_PATH } from '@frontend/lib/base-path';
import { t } from '@frontend/lib/language';
import { Confirm } from '@frontend/lib/ui/confirm';
import type { PageProps } from '../page/with-page';
import styles from './publishing.module.css';
import { usePublishing } from './use-publishing';
import { type CopyPlace, useSharing } from './use-sharing';

type Props = PageProps & ButtonProps;

export function Address({ page }: PageProps) {
  return (
    <p className={styles.address} dir="ltr">
      <BreakableUrl page={page} />
    </p>
  );
}

/** Wraps before the username, not inside it. */
export function BreakableUrl({ page: { url } }: PageProps) {
  const cut = url.lastIndexOf('/') + 1;
  return (
    <>
      {url.slice(0, cut)}
      <wbr />
      {url.slice(cut)}
    </>
  );
}

export function CopyButton({ page, place = 'profile', ...button }: Props & { place?: CopyPlace }) {
  const { copy, isCopied } = useSharing(page, place);
  return (
    <Button icon={isCopied ? <CheckOutlined aria-hidden /> : <CopyOutlined aria-hidden />} {...button} onClick={copy}>
      {isCopied ? t('Copied!') : t('Copy')}
    </Button>
  );
}

export function ShareButton({ page, place = 'profile', ...button }: Props & { place?: CopyPlace }) {
  const { share } = useSharing(page, place);
  return <Button icon={<ShareAltOutlined aria-hidden />} {...button} onClick={share} />;
}

/** Opens the public page. A draft would give a 404, so it offers to publish instead. */
export function ViewLiveButton({ page, ...props }: Props) {
  const { obstacle, setPublished } = usePublishing(page);
  const button = { icon: <ExportOutlined aria-hidden />, ...props };
  // By way of the site, which tells the page's own domain not to count this visit.
  const href = page.ownOrigin ? `${BASE_PATH}/api/track/visit/${page.id}` : page.url;
  if (page.isPublished) return <Button {...button} href={href} target="_blank" />;
  return (
    <Confirm
      title={t('Your page is a draft')}
      description={obstacle ?? t('Its address works once you publish it.')}
      okText={t('Publish')}
      okButtonProps={{ disabled: Boolean(obstacle) }}
      cancelText={t('Not now')}
      onConfirm={() => setPublished(true)}
    >
      <Button {...button} />
    </Confirm>
  );
}
