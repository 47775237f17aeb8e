import { CameraOutlined, LoadingOutlined, PlusOutlined } from '@ant-design/icons';
import { type ComponentProps, Fragment, useDeferredValue, useMemo, useRef } from 'react';
import { blankBlock, type Block } from '@domain/blocks/block';
import { hasCode } from '@domain/blocks/locked';
import { groupOf, membersOf } from '@domain/blocks/nesting';
import { lacksPayments } from '@domain/blocks/visible';
import { t } from '@frontend/lib/language';
import { useDraftTheme } from '../design/theme-draft';
import { UnsavedDesignNote } from '../design/unsaved-design-note';
import { useBrokenIds } from '../link-checks/use-broken-links';
import { nameOfBlock, nameOfPlatform } from '../page/names';
import { predict } from '../page/predict';
import { subjectOf, useTypedEdit } from '../page/typed-edit';
import { useVisibleContent } from '../page/use-schedule-clock';
import type { PageProps } from '../page/with-page';
import { useFirstPicture } from '../pictures/use-first-picture';
import { ScaledPage } from '../preview/page-preview';
import styles from './canvas.module.css';
import { useOpenSheet } from './sheet-subject';
import type { Prompt } from './trades';
import { useBoxes, withinMargins } from './use-boxes';

const promptId = ({ id }: Prompt) => `prompt:${id}`;
const FIRST_LINK: Prompt = { id: 'first', kind: 'link', ask: t('Add your first link') };

/** An empty group is not drawn, so this stands in for it. */
function promptFor(block: Block, blocks: Block[]): Prompt | undefined {
  if (block.kind !== 'group' || !block.isActive || membersOf(blocks, block).length > 0) return undefined;
  return {
    id: block.id,
    kind: 'link',
    ask: t('Add to {group}', { group: nameOfBlock(block) }),
    preset: { groupId: block.id },
  };
}

interface Props extends PageProps {
  canAdd: boolean;
  prompts: Prompt[];
  onFilled: (prompt: Prompt) => void;
}

/** The page as visitors would get it with what is being typed, under a button for each of its parts. */
export function Canvas({ page, canAdd, prompts, onFilled }: Props) {
  const open = useOpenSheet();
  const firstPicture = useFirstPicture();
  const typed = useDeferredValue(useTypedEdit());
  const edited = useMemo(() => (typed ? predict(page, typed) : page), [page, typed]);
  // A product is drawn while it is being typed, even if it cannot be sold yet.
  const payments = typed ? { ...page.payments, stripeKey: 'preview' } : page.payments;
  const shown = useVisibleContent({ ...edited, payments, theme: useDraftTheme(page.theme) });
  const wanted = [...page.blocks.flatMap((block) => promptFor(block, edited.blocks) ?? []), ...prompts];
  const asked = !canAdd ? [] : wanted.length + edited.blocks.length === 0 ? [FIRST_LINK] : wanted;
  const empties = asked.map((prompt) => ({ ...blankBlock('link', promptId(prompt)), title: prompt.ask }));
  const view = { ...shown, blocks: [...shown.blocks, ...empties] };
  const root = useRef<HTMLDivElement>(null);
  const brokenIds = useBrokenIds();
  const selected = typed && subjectOf(typed);
  const boxes = useBoxes(root, view, selected);

  const spot = (id: string, label: string, props: ComponentProps<'button'>) =>
    boxes[id] && (
      <button
        key={id}
        type="button"
        className={styles.spot}
        style={boxes[id]}
        aria-label={label}
        data-selected={id === selected}
        data-broken={brokenIds.has(id) ? t('Broken') : undefined}
        {...props}
      />
    );
  const plus = (id: string, label: string, beforeId?: string) =>
    canAdd &&
    boxes[id] && (
      <span className={styles.gap} style={withinMargins(boxes[id])} data-after={!beforeId}>
        <button type="button" aria-label={label} onClick={() => open({ is: 'add', beforeId })}>
          <PlusOutlined aria-hidden />
        </button>
      </span>
    );
  const editBlock = (id: string) => () => {
    const block = page.blocks.find((each) => each.id === id);
    if (block) open({ is: 'block', kind: block.kind, block });
  };
  const last = shown.blocks.findLast((block) => block.kind !== 'footer' && !groupOf(shown.blocks, block));
  const shownIds = new Set(shown.blocks.map(({ id }) => id));
  const isBehindCode = (block: Block) => [groupOf(shown.blocks, block)].some((group) => group && hasCode(group));
  const unseen = page.blocks.filter((block) => !shownIds.has(block.id) && !isBehindCode(block));
  const unpaid = unseen.filter((block) => block.isActive && lacksPayments(block, page.payments));
  const folded = [
    ...(boxes.header ? shown.blocks.filter((block) => groupOf(shown.blocks, block) && !boxes[block.id]) : []),
    ...page.blocks.filter(isBehindCode),
  ];
  const chips = (label: string, blocks: Block[]) =>
    canAdd &&
    blocks.length > 0 && (
      <div className={`row ${styles.unseen}`}>
        <span className="muted">{label}</span>
        {blocks.map((block) => (
          <button key={block.id} type="button" dir="auto" onClick={editBlock(block.id)}>
            {nameOfBlock(block)}
          </button>
        ))}
      </div>
    );

  return (
    <section className={styles.canvas} aria-label={t('Live preview')} data-editing={Boolean(typed)}>
      <UnsavedDesignNote page={page} />
      {chips(t('Waiting for payments to be set up:'), unpaid)}
      <div ref={root} className={styles.page}>
        <ScaledPage view={view} scale={1} height={Math.min(innerHeight, 720)} />
        {spot('header', t('Change your name and bio'), { onClick: () => open({ is: 'profile' }) })}
        {spot('picture', page.pictureId ? t('Change your picture') : t('Add your picture'), {
          onClick: page.pictureId ? () => open({ is: 'profile' }) : firstPicture.choose,
          children: !page.pictureId && (
            <i>{firstPicture.isBusy ? <LoadingOutlined aria-hidden /> : <CameraOutlined aria-hidden />}</i>
          ),
        })}
        {firstPicture.input}
        {page.socialLinks.map((link) =>
          spot(link.id, t('Change {name}', { name: nameOfPlatform(link.platform) }), {
            onClick: () => open({ is: 'social', link }),
          }),
        )}
        {shown.blocks.map((block) => (
          <Fragment key={block.id}>
            {block.kind !== 'footer' &&
              !groupOf(shown.blocks, block) &&
              plus(block.id, t('Add above {name}', { name: nameOfBlock(block) }), block.id)}
            {spot(block.id, t('Change {name}', { name: nameOfBlock(block) }), { onClick: editBlock(block.id) })}
          </Fragment>
        ))}
        {last && plus(last.id, t('Add at the end'))}
        {asked.map((prompt) =>
          spot(promptId(prompt), prompt.ask, {
            className: styles.empty,
            onClick: () =>
              open({ is: 'block', kind: prompt.kind, preset: prompt.preset, onAdded: () => onFilled(prompt) }),
            children: prompt.ask,
          }),
        )}
      </div>
      {chips(t('Inside groups:'), folded)}
      {chips(
        t('Not showing now:'),
        unseen.filter((block) => !unpaid.includes(block)),
      )}
    </section>
  );
}
