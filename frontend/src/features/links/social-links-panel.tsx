import { PlusOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { useRef } from 'react';
import type { SocialLinkView } from '@domain/api/page';
import { t } from '@frontend/lib/language';
import { EmptyState, Panel } from '@frontend/lib/ui/layout';
import { useOpenSheet } from '../editor/sheet-subject';
import { nameOfPlatform } from '../page/names';
import { useClicks } from '../page/use-clicks';
import type { PageProps } from '../page/with-page';
import { SOCIAL_LINK } from './item-words';
import { Destination, LinkRow, PlatformTile } from './link-row';
import { SortableList } from './sortable-list';
import { useItemActions, useReorder } from './use-list-actions';

const nameOf = ({ platform }: SocialLinkView) => nameOfPlatform(platform);

export function SocialLinksPanel({ page }: PageProps) {
  const links = page.socialLinks;
  const actions = useItemActions(SOCIAL_LINK);
  const reorder = useReorder(t('Failed to reorder social links. Please try again.'));
  const clicksOf = useClicks(page);
  const open = useOpenSheet();
  const addButton = useRef<HTMLButtonElement>(null);

  function move(held: SocialLinkView, index: number): void {
    const linkIds = links.filter((link) => link !== held).map(({ id }) => id);
    linkIds.splice(index, 0, held.id);
    reorder({ type: 'ReorderLinks', list: 'socialLinks', linkIds });
  }

  const add = (
    <Button ref={addButton} icon={<PlusOutlined aria-hidden />} onClick={() => open({ is: 'social' })}>
      {t('Add Social Link')}
    </Button>
  );
  return (
    <Panel title={t('Social Icons')} actions={add}>
      {links.length === 0 ? (
        <EmptyState title={t('No social links yet')} description={t('They appear as a row of icons under your bio.')} />
      ) : (
        <SortableList items={links} nameOf={nameOf} onMove={move}>
          {(link) => (
            <LinkRow
              name={nameOf(link)}
              item={link}
              clicks={clicksOf(link)}
              icon={<PlatformTile platform={link.platform} />}
              onToggle={(isActive) => actions.toggle(link.id, nameOf(link), isActive)}
              onEdit={() => open({ is: 'social', link })}
              onDelete={() => {
                // The focused button is about to vanish.
                addButton.current?.focus({ preventScroll: true });
                actions.remove(link.id, nameOf(link));
              }}
            >
              <Destination url={link.url} />
            </LinkRow>
          )}
        </SortableList>
      )}
    </Panel>
  );
}
