import { CopyOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { useState } from 'react';
import type { ShortLinkView } from '@domain/api/short-links';
import { hasExpired } from '@domain/short-links/destination';
import { scanId } from '@domain/short-links/short-link';
import { copyText } from '@frontend/lib/copy-text';
import { endpoints } from '@frontend/lib/endpoints';
import { formatMoment, joinFacts, withoutScheme } from '@frontend/lib/format';
import { t } from '@frontend/lib/language';
import { ConfirmRemoval } from '@frontend/lib/ui/confirm-removal';
import { DialogButton } from '@frontend/lib/ui/dialog-button';
import { Chip } from '@frontend/lib/ui/layout';
import { Row } from '@frontend/lib/ui/rows';
import { useBrokenIds } from '../link-checks/use-broken-links';
import type { PageProps } from '../page/with-page';
import { QrDialog } from '../publishing/qr-dialog';

export function ShortLinkRow({ page, link, onEdit }: PageProps & { link: ShortLinkView; onEdit: () => void }) {
  const { id, slug, title, url, shortUrl, expiresAt, rules, isBanned } = link;
  const [remove] = endpoints.useShortLinksRemoveMutation();
  const { data: clicks } = endpoints.usePageClicksQuery();
  const count = (target: string) => clicks?.find((each) => each.id === target)?.clicks ?? 0;
  const isBroken = useBrokenIds().has(id);
  const [now] = useState(Date.now);
  const isOver = hasExpired(link, now);
  const facts = [
    title,
    clicks &&
      t('{taps, plural, one {# tap} other {# taps}}, {scans, plural, one {# scan} other {# scans}}', {
        taps: count(id),
        scans: count(scanId(link)),
      }),
    rules.length > 0 && t('{count, plural, one {# rule} other {# rules}}', { count: rules.length }),
    isOver ? t('Expired') : expiresAt && t('Until {moment}', { moment: formatMoment(expiresAt, page.timeZone) }),
  ];
  const note = (
    <>
      <bdi>{withoutScheme(isOver ? link.fallbackUrl || page.url : url)}</bdi>
      <br />
      {joinFacts(...facts)}
    </>
  );
  const tag = (isBanned || isBroken) && (
    <Chip tone="accent">{isBanned ? t('Not allowed on this site') : t('Broken')}</Chip>
  );
  return (
    <Row title={`/${slug}`} tag={tag} note={note}>
      <Button
        aria-label={t('{verb} {name}', { verb: t('Copy'), name: slug })}
        onClick={() => void copyText(t('Link'), shortUrl)}
        icon={<CopyOutlined />}
        title={t('Copy')}
      />
      <DialogButton label={t('QR Code')} aria-label={t('{verb} {name}', { verb: t('QR Code'), name: slug })}>
        {(close) => <QrDialog url={shortUrl} name={slug} onClose={close} />}
      </DialogButton>
      <Button aria-label={t('{verb} {name}', { verb: t('Edit'), name: slug })} onClick={onEdit}>
        {t('Edit')}
      </Button>
      <ConfirmRemoval
        verb={t('Delete')}
        name={slug}
        consequence={t('Its address and its printed codes stop working.')}
        done={t('Short link deleted')}
        onRemove={() => remove(id).unwrap()}
      />
    </Row>
  );
}
