import { Button } from 'antd';
import { useNavigate } from 'react-router-dom';
import type { LinkCheck } from '@domain/api/link-checks';
import { SCREENS } from '@domain/api/screens';
import { withoutScheme } from '@frontend/lib/format';
import { t } from '@frontend/lib/language';
import { Panel } from '@frontend/lib/ui/layout';
import { Row, Rows } from '@frontend/lib/ui/rows';
import { useOpenSheet } from '../editor/sheet-subject';
import { nameOfBlock } from '../page/names';
import { useEdit } from '../page/use-edit';
import type { PageProps } from '../page/with-page';
import { failingFeeds } from './use-broken-links';
import { useMark } from './use-mark';

const REASONS = {
  notFound: t('The page is gone'),
  noDomain: t('The domain does not exist'),
  badCertificate: t('Its certificate is not valid'),
};

/** The links that are broken and the feeds that fail, each with what to do about it. */
export function Attention({ page, broken }: PageProps & { broken: LinkCheck[] }) {
  const open = useOpenSheet();
  return (
    <Panel title={t('Needs Your Attention')}>
      <Rows>
        {broken.flatMap((check) =>
          check.items.map((item) => <BrokenRow key={item.id + check.url} page={page} check={check} item={item} />),
        )}
        {failingFeeds(page).map((block) => (
          <Row key={block.id} title={nameOfBlock(block)} note={block.latest?.problem}>
            <Button onClick={() => open({ is: 'block', kind: block.kind, block })}>{t('Fix')}</Button>
          </Row>
        ))}
      </Rows>
    </Panel>
  );
}

function BrokenRow({
  page,
  check: { url, reason },
  item,
}: PageProps & { check: LinkCheck; item: LinkCheck['items'][0] }) {
  const [open, navigate, mark, { perform }] = [useOpenSheet(), useNavigate(), useMark(url), useEdit()];
  const block = page.blocks.find(({ id }) => id === item.id);
  const link = page.socialLinks.find(({ id }) => id === item.id);

  function fix(): void {
    if (block) open({ is: 'block', kind: block.kind, block });
    else if (link) open({ is: 'social', link });
    else if (item.list === 'shortLinks') void navigate(`${SCREENS.shortLinks}?edit=${item.id}`);
  }

  function hide(): void {
    const changes = { isActive: false };
    void perform(
      block
        ? { type: 'UpdateBlock', blockId: item.id, changes }
        : { type: 'UpdateSocialLink', linkId: item.id, changes },
      {
        success: { title: t('{name} link hidden', { name: item.title }) },
        failure: { title: t('Update Failed'), fallback: t('Nothing was changed. Please try again.') },
        canUndo: true,
      },
    );
  }

  const note = (
    <>
      {reason && REASONS[reason]}
      {': '}
      <a href={url} target="_blank" rel="noreferrer" dir="ltr">
        {withoutScheme(url)}
      </a>
    </>
  );
  return (
    <Row title={item.title} note={note}>
      <Button type="primary" onClick={fix}>
        {t('Fix')}
      </Button>
      {/* Hiding any other block would take its working links along. */}
      {(block?.kind === 'link' || link) && <Button onClick={hide}>{t('Hide')}</Button>}
      <Button onClick={() => mark({ isDismissed: true })}>{t('Dismiss')}</Button>
    </Row>
  );
}
