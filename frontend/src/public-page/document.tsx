import type { ReactElement, ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { pageWords } from '@domain/messages/page-words.generated';
import { pagePath, type SiteAddress } from '@domain/page/page-path';
import type { PublicView } from '@domain/page/public-view';
import type { VisitorId } from '@domain/page/visitor-id';
import { filesFor, type FontFiles } from '@domain/theme/font-files';
import { settingsOf } from '@domain/theme/theme-choice';
import { picturesBelow, type PageContext, type ScriptName } from './context';
import { fontFaces, standInFaces } from './font-faces';
import { portraitOf } from './header';
import { withFixedTints } from './page-css';
import { withFixedVariables, withoutUnusedRules } from './tailor-css';
import { themeStyle } from './theme-style';

export interface BuiltAssets {
  /** The inline scripts themselves. */
  scripts: Record<ScriptName | 'tracker' | 'variant', string>;
  liveScript: string;
  /** Linkfold's own, as SVG, and as the opaque PNG that iOS wants. */
  icon: string;
  touchIcon: string;
  fonts: FontFiles;
}

export interface Site extends SiteAddress {
  basePath: string;
  /** The document is for a page's own domain, which has no other page and no app. */
  isOwnDomain?: boolean;
  /** Strangers can make pages here. */
  isOpen: boolean;
  isMailOff: boolean;
  visitorId: VisitorId;
  assets: BuiltAssets;
  markdown: PageContext['markdown'];
}

export const compact = (css: string) =>
  css
    .replace(/\s+/g, ' ')
    .replace(/ ?([{};>]) ?|([,:]) /g, '$1$2')
    .replaceAll(';}', '}')
    .trim();

export const toHtml = (document: ReactElement) => `<!doctype html>${renderToStaticMarkup(document)}`;

interface HeadProps {
  title: string;
  css: string;
  site: Site;
  /** A page's own, in place of Linkfold's. */
  icon?: string;
  children: ReactNode;
}

export function Head({ title, css, site: { basePath, assets }, icon, children }: HeadProps) {
  return (
    <head>
      <meta charSet="utf-8" />
      <meta name="viewport" content="width=device-width,initial-scale=1" />
      <title>{title}</title>
      {children}
      <link rel="icon" href={icon ?? `${basePath}/assets/${assets.icon}`} />
      <link rel="apple-touch-icon" href={icon ?? `${basePath}/assets/${assets.touchIcon}`} />
      <style dangerouslySetInnerHTML={{ __html: `body{margin:0}${css}` }} />
    </head>
  );
}

/** Browsers keep an icon by its address, so that changes with the picture. */
export function iconOf({ view, root }: PageContext): string | undefined {
  const pictureId = portraitOf(view);
  return pictureId ? `${root}/icon.png?v=${pictureId.slice(-6)}` : undefined;
}

const IN_HEADING_FONT = /<h[12][ >].*?<\/h[12]>/gs;

/** A themed document's whole stylesheet, with the font files that the text of its `body` needs. */
export function themedCss(page: PageContext, css: string, body: string, { assets, basePath }: Site) {
  const settings = settingsOf(page.view.theme);
  const { fontFamily, headingFont, backgroundColor } = settings;
  const filesOf = (family: string, html: string) => filesFor(html.replace(/<[^>]*>/g, ''), assets.fonts[family] ?? []);
  const textFiles = filesOf(fontFamily, body);
  const headingFiles = filesOf(headingFont, body.match(IN_HEADING_FONT)?.join('') ?? '');
  const variables = themeStyle(settings, page);
  const rules = withFixedVariables(withoutUnusedRules(compact(withFixedTints(css, variables)), body), variables, body);
  const fonts =
    fontFaces(fontFamily, textFiles, basePath) +
    fontFaces(headingFont, headingFiles, basePath) +
    standInFaces({ font: textFiles, heading: headingFont === 'same' ? textFiles : headingFiles }, rules);
  return { css: `${fonts}html{background:${backgroundColor}}${rules}`, fontFiles: [...textFiles, ...headingFiles] };
}

/** A page as visitors get it now, or a draft behind its private link. */
export interface ShownPage {
  id: string;
  version: number;
  stamp: number;
  view: PublicView;
  analyticsEnabled: boolean;
  visitorId: VisitorId;
  isTrusted: boolean;
  ownOrigin?: string;
  /** The path of a draft's private preview. */
  previewPath?: string;
}

/** Of the page itself, below the base path. */
export const pathOf = ({ view, previewPath }: ShownPage, site: Site) =>
  previewPath ?? (site.isOwnDomain ? '/' : pagePath(view.username, site));

export const screenUrl = (screen: string, site: Site) => (site.isOwnDomain ? site.publicUrl : site.basePath) + screen;

/** Keeps search engines from crediting a stranger's links to this site. Text in `html` cannot hold a bare quote. */
export function withRelations(html: string, { isTrusted }: ShownPage, { isOpen }: Site): string {
  return isOpen && !isTrusted ? html.replace(/( rel="(?:me )?noopener)"/g, '$1 nofollow ugc"') : html;
}

export function contextOf(
  { id, view, previewPath }: ShownPage,
  { basePath, isOwnDomain, markdown, isMailOff }: Site,
): PageContext {
  return {
    view,
    words: pageWords(view.language),
    basePath,
    root: isOwnDomain ? '' : basePath + (previewPath ?? `/u/${view.username}`),
    pageId: previewPath ? undefined : id,
    pictureUrl: picturesBelow(basePath + (previewPath ?? '')),
    markdown,
    isMailOff,
    now: Date.now(),
    hasOwnStylesheet: true,
  };
}
