import { PlusOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { useRef } from 'react';
import type { SocialLinkView } from '@domain/api/page';
import { platformOf } from '@domain/page/platforms';
import { t } from '@frontend/lib/language';
import { EmptyState, Panel } from '@frontend/lib/ui/layout';
import { useDialog } from '@frontend/lib/use-dialog';
import { useClicks } from '../page/use-clicks';
import type { PageProps } from '../page/with-page';
import { Destination, LinkRow, PlatformTile } from './link-row';
import { SocialLinkDialog } from './social-link-dialog';
import { SortableList } from './sortable-list';
import { useListActions } from './use-list-actions';

const nameOf = ({ platform }: SocialLinkView) => platformOf(platform).label;

export function SocialLinksPanel({ page }: PageProps) {
  const links = page.socialLinks;
  const actions = useListActions('socialLinks');
  const clicksOf = useClicks(page);
  const dialog = useDialog<{ link?: SocialLinkView }>();
  const addButton = useRef<HTMLButtonElement>(null);

  function move(held: SocialLinkView, index: number): void {
    const linkIds = links.filter((link) => link !== held).map(({ id }) => id);
    linkIds.splice(index, 0, held.id);
    actions.reorder({ type: 'ReorderLinks', list: 'socialLinks', linkIds });
  }

  const add = (
    <Button ref={addButton} icon={<PlusOutlined aria-hidden />} onClick={() => dialog.open({})}>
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
              onEdit={() => dialog.open({ link })}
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
      {dialog.subject && <SocialLinkDialog link={dialog.subject.link} onClose={dialog.close} />}
    </Panel>
  );
}
