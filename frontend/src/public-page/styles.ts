import type { KindName } from '@domain/blocks/block';
import type { PublicView } from '@domain/page/public-view';
import { hasCard } from '@domain/theme/contrast';
import { settingsOf } from '@domain/theme/theme-choice';
import { THEME_IDS } from '@domain/theme/themes';
import { VARIANT_CSS } from './block-list';
import { lookOf, LOOKS } from './blocks/looks.generated';
import type { ScriptName, Style } from './context';
import { HEADER_STYLES } from './header';
import { PAGE_STYLES } from './page-css';
import { CARD_TEXT_CSS, themeCss } from './theme-css';

const KIND_ORDER = Object.keys(LOOKS) as KindName[];
const joined = (parts: string[]) => [...new Set(parts)].join('');

/** Only what this page uses, in the order that `allCss` has it. */
export function cssFor(view: PublicView): string {
  const used = <Subject>(styles: Style<Subject>[], subjects: Subject[]) =>
    styles.filter(([, isNeeded = () => true]) => subjects.some(isNeeded)).map(([css]) => css);
  const ofKind = (name: KindName) =>
    used(
      lookOf(name).styles,
      [...view.blocks, ...(view.test?.blocks ?? [])].filter(({ kind }) => kind === name),
    );
  const needed = new Set([...KIND_ORDER.flatMap(ofKind), ...used([...PAGE_STYLES, ...HEADER_STYLES], [view])]);
  const cardCss = hasCard(settingsOf(view.theme)) ? CARD_TEXT_CSS : '';
  return (
    joined(PARTS.filter((css) => needed.has(css))) + cardCss + themeCss(view.theme.id) + (view.test ? VARIANT_CSS : '')
  );
}

const PARTS = [...PAGE_STYLES, ...KIND_ORDER.flatMap((kind) => lookOf(kind).styles), ...HEADER_STYLES].map(
  ([css]) => css,
);

/** For the app, which shows many pages at once. */
export const allCss = () => joined(PARTS) + CARD_TEXT_CSS + THEME_IDS.map(themeCss).join('');

export function scriptsFor({ blocks, showShare }: PublicView): ScriptName[] {
  const names = blocks.flatMap((block) => lookOf(block.kind).scriptsFor?.(block) ?? []);
  return [...new Set(showShare ? [...names, 'share' as const] : names)];
}
