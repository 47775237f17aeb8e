import { FontSizeOutlined, PlusOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { useRef, useState, type ComponentType, type ReactNode } from 'react';
import type { LinkView, SocialLinkView } from '../../../../domain/api/page';
import { isHeading } from '../../../../domain/page/link';
import type { ListName } from '../../../../domain/page/page';
import { platformOf } from '../../../../domain/page/platforms';
import { EmptyState, Panel } from '../../lib/ui/layout';
import { PlatformIcon } from '../../public-page/icons';
import { ImportButton } from '../import/import-button';
import type { PageProps } from '../page/with-page';
import { HeadingDialog, LinkDialog } from './link-dialog';
import { LinkRow } from './link-row';
import styles from './links.module.css';
import { PinButton } from './pin-button';
import { SocialLinkDialog } from './social-link-dialog';
import { SortableList } from './sortable-list';
import { Thumbnail } from './thumbnail';
import { useListActions } from './use-list-actions';

export function LinksPanel({ page }: PageProps) {
  return (
    <ListPanel
      list="links"
      items={page.links}
      title="Your Links"
      addLabel="Add Link"
      empty={<EmptyState title="No links yet" description="Add the first thing that you want people to find." />}
      nameOf={(link) => link.title}
      iconOf={({ thumbnailId, icon }) =>
        thumbnailId ? <Thumbnail id={thumbnailId} /> : icon && <span className={styles.thumbnail}>{icon}</span>
      }
      actionOf={(link) =>
        (page.settings.autoSort !== 'off' || link.isPinned) && !isHeading(link) && <PinButton link={link} />
      }
      dialogOf={(link) => (link && isHeading(link) ? HeadingDialog : LinkDialog)}
      footer={(open) => (
        <div className="row">
          <Button icon={<FontSizeOutlined aria-hidden />} onClick={() => open(HeadingDialog)}>
            Add Heading
          </Button>
          <ImportButton />
        </div>
      )}
    />
  );
}

export function SocialLinksPanel({ page }: PageProps) {
  return (
    <ListPanel
      list="socialLinks"
      items={page.socialLinks}
      title="Social Icons"
      addLabel="Add Social Link"
      empty={<EmptyState title="No social links yet" description="They appear as a row of icons under your bio." />}
      nameOf={({ platform }) => platformOf(platform).label}
      iconOf={({ platform }) => (
        <span className={styles.platform} style={{ background: platformOf(platform).color }}>
          <PlatformIcon platform={platform} />
        </span>
      )}
      dialogOf={() => SocialLinkDialog}
    />
  );
}

type Dialog<Item> = ComponentType<{ link?: Item; onClose: () => void }>;

interface Props<Item> {
  list: ListName;
  items: Item[];
  title: string;
  addLabel: string;
  empty: ReactNode;
  nameOf: (item: Item) => string;
  iconOf?: (item: Item) => ReactNode;
  actionOf?: (item: Item) => ReactNode;
  dialogOf: (item?: Item) => Dialog<Item>;
  footer?: (open: (dialog: Dialog<Item>) => void) => ReactNode;
}

function ListPanel<Item extends LinkView | SocialLinkView>({ list, items, nameOf, dialogOf, ...props }: Props<Item>) {
  const actions = useListActions(list);
  const [dialog, setDialog] = useState<{ Dialog: Dialog<Item>; link?: Item; opener: Element | null }>();
  const addButton = useRef<HTMLButtonElement>(null);

  const open = (Dialog: Dialog<Item>, link?: Item) => setDialog({ Dialog, link, opener: document.activeElement });
  const close = () => {
    setDialog(undefined);
    // Deferred until the dialog's focus trap is gone.
    setTimeout(() => (dialog?.opener as HTMLElement | null)?.focus({ preventScroll: true }));
  };

  const add = (
    <Button
      ref={addButton}
      type={list === 'links' ? 'primary' : 'default'}
      icon={<PlusOutlined aria-hidden />}
      onClick={() => open(dialogOf())}
    >
      {props.addLabel}
    </Button>
  );
  return (
    <Panel title={props.title} actions={add}>
      {items.length === 0 ? (
        props.empty
      ) : (
        <SortableList items={items} nameOf={nameOf} onReorder={actions.reorder}>
          {(item) => (
            <LinkRow
              name={nameOf(item)}
              link={item}
              icon={props.iconOf?.(item)}
              action={props.actionOf?.(item)}
              onToggle={(isActive) => actions.toggle(item.id, nameOf(item), isActive)}
              onEdit={() => open(dialogOf(item), item)}
              onDelete={() => {
                // The focused button is about to vanish.
                addButton.current?.focus({ preventScroll: true });
                actions.remove(item.id, nameOf(item));
              }}
            />
          )}
        </SortableList>
      )}
      {props.footer?.(open)}
      {dialog && <dialog.Dialog link={items.find(({ id }) => id === dialog.link?.id) ?? dialog.link} onClose={close} />}
    </Panel>
  );
}
