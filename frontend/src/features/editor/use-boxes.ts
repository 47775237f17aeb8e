import { type RefObject, useEffect, useLayoutEffect, useState } from 'react';
import { topLevel } from '@domain/blocks/nesting';
import { isSame } from '@domain/changes';
import type { PublicView } from '@domain/page/public-view';
import { useIsWide } from '@frontend/lib/use-media-query';

type Box = { top: number; left: number; width: number; height: number };
type Boxes = Record<string, Box>;

const MARGIN = 18;

/** Leaves room for a button at its side, where a theme draws from edge to edge. */
export function withinMargins(box: Box) {
  const left = Math.max(box.left, MARGIN);
  return { ...box, left, maxWidth: `calc(100% - ${left + MARGIN}px)` };
}

/** By id: each block and social icon that a rendered page shows, its `header` and its `picture`. */
function partsOf(root: Element, { blocks }: PublicView): Map<string, Element | null | undefined> {
  const links = root.querySelectorAll<HTMLElement>('[data-link]:not(details *)');
  const items = root.querySelectorAll('.lf-column > .lf-links > li');
  const listed = topLevel(blocks).filter(({ kind }) => kind !== 'footer');
  const footer = blocks.find(({ kind }) => kind === 'footer');
  return new Map([
    ...[...links].map((link) => [link.dataset.link ?? '', link] as const),
    ...listed.map(({ id }, index) => [id, items[index]] as const),
    ...(footer ? [[footer.id, root.querySelector('.lf-foot')] as const] : []),
    ['header', root.querySelector('.lf-head')],
    ['picture', root.querySelector('.lf-picture')],
  ]);
}

/** Where each part of the page in `root` is, for buttons to lie over it. Scrolls the `selected` part into view. */
export function useBoxes(root: RefObject<HTMLElement>, view: PublicView, selected?: string): Boxes {
  const [boxes, setBoxes] = useState<Boxes>({});
  useLayoutEffect(() => {
    const page = root.current;
    if (!page) return;
    const parts = partsOf(page, view);
    const observer = new ResizeObserver(() => {
      const origin = page.getBoundingClientRect();
      const next: Boxes = {};
      for (const [id, part] of parts) {
        const { top = 0, left = 0, width, height = 0 } = part?.getBoundingClientRect() ?? {};
        // A carousel's later slides lie outside the page.
        if (width && left + width / 2 > origin.left && left + width / 2 < origin.right)
          next[id] = { top: top - origin.top, left: left - origin.left, width, height };
      }
      setBoxes((known) => (isSame(known, next) ? known : next));
    });
    for (const part of [page, ...parts.values()]) if (part) observer.observe(part);
    return () => observer.disconnect();
  }, [root, view]);

  // On a narrow screen, only the top stays clear of the sheet.
  const block = useIsWide() ? 'nearest' : 'start';
  const isFound = selected !== undefined && selected in boxes;
  useEffect(() => {
    if (isFound) root.current?.querySelector('[data-selected=true]')?.scrollIntoView({ block });
  }, [root, selected, isFound, block]);
  return boxes;
}
