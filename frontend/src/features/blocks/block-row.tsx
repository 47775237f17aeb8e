import type { Aspect } from '@domain/ab-tests/ab-test';
import type { BlockView } from '@domain/api/page';
import { type Block } from '@domain/blocks/block';
import { groupOf, membersOf } from '@domain/blocks/nesting';
import { lacksPayments } from '@domain/blocks/visible';
import { uploadsOfBlock } from '@domain/page/page-uploads';
import { platformAt } from '@domain/page/platforms';
import { t } from '@frontend/lib/language';
import { Chip } from '@frontend/lib/ui/layout';
import { useBrokenIds } from '../link-checks/use-broken-links';
import { LinkRow, PlatformTile } from '../links/link-row';
import styles from '../links/links.module.css';
import { useItemActions } from '../links/use-list-actions';
import { nameOfBlock } from '../page/names';
import type { PageProps } from '../page/with-page';
import { itemKindOf, nameWhenDeleted, PROMOTED } from './block-words';
import { choiceLabel } from './forms/fields';
import { formOf } from './forms/forms.generated';
import { nameOfGate } from './forms/gate-field';
import { PinButton } from './pin-button';
import { Thumbnail } from './thumbnail';
import { TitleInPlace } from './title-in-place';

interface Props extends PageProps {
  block: BlockView;
  clicks?: number;
  onEdit: () => void;
  /** Called before the block is deleted, to move the focus off its button. */
  onDelete: () => void;
}

const TESTED: Record<Aspect, string> = {
  title: t('In an A/B test. Changing its title ends the test.'),
  picture: t('In an A/B test. Changing its picture ends the test.'),
  position: t('In an A/B test. Changing its position ends the test.'),
};

export function BlockRow({ page, block, clicks, onEdit, onDelete }: Props) {
  const actions = useItemActions(itemKindOf(block.kind));
  const { noun, Summary } = formOf(block.kind);
  const name = nameOfBlock(block);
  const isBroken = useBrokenIds().has(block.id) || (block.kind === 'feed' && block.latest?.problem);
  const gate = 'gate' in block && block.gate;
  const isEmptyGroup = block.kind === 'group' && membersOf(page.blocks, block).length === 0;
  const isPinnable = block.kind === 'link' && (page.settings.autoSort !== 'off' || block.isPinned);
  const kind = block.kind !== 'link' ? noun : block.display === 'button' ? undefined : choiceLabel(block.display);
  return (
    <LinkRow
      isWaiting={isEmptyGroup || lacksPayments(block, page.payments)}
      name={name}
      item={block}
      group={groupOf(page.blocks, block)}
      clicks={block.kind === 'heading' ? undefined : clicks}
      kind={kind === name ? undefined : kind}
      icon={<BlockIcon block={block} />}
      title={'title' in block ? <TitleInPlace block={block} /> : undefined}
      action={isPinnable && <PinButton link={block} />}
      onToggle={(isActive) => actions.toggle(block.id, name, isActive)}
      onEdit={onEdit}
      onDelete={() => {
        onDelete();
        actions.remove(block.id, nameWhenDeleted(page.blocks, block));
      }}
    >
      {Summary && <Summary block={block} />}
      {(gate || isBroken) && (
        <div className="row">
          {gate && <Chip>{nameOfGate(gate)}</Chip>}
          {isBroken && <Chip tone="accent">{t('Broken')}</Chip>}
        </div>
      )}
      {page.promotedIds.includes(block.id) && <small className="muted">{PROMOTED}</small>}
      {page.test?.blockId === block.id && <small className="muted">{TESTED[page.test.aspect]}</small>}
    </LinkRow>
  );
}

function BlockIcon({ block }: { block: Block }) {
  const [pictureId] = uploadsOfBlock(block).find(([, type]) => type === 'picture') ?? [];
  if (pictureId) return <Thumbnail id={pictureId} />;
  if (block.kind === 'heading') return null;
  if (block.kind !== 'link') {
    const { Icon } = formOf(block.kind);
    return (
      <span className={styles.thumbnail} aria-hidden>
        <Icon />
      </span>
    );
  }
  if (block.icon) return <span className={styles.thumbnail}>{block.icon}</span>;
  const platform = block.showLogo && platformAt(block.url);
  return platform && <PlatformTile platform={platform} />;
}
