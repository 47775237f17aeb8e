import type { ReactElement, ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import type { SiteAddress } from '../../../domain/page/page-path';
import type { PublicView } from '../../../domain/page/public-view';
import { filesFor, type FontFiles } from '../../../domain/theme/font-files';
import { settingsOf } from '../../../domain/theme/theme-choice';
import { picturesBelow, type Place, type ScriptName } from './context';
import { fontFaces, standInFaces } from './font-faces';
import { renderMarkdown } from './markdown';

export interface BuiltAssets {
  /** The inline scripts themselves. */
  scripts: Record<ScriptName | 'tracker' | 'variant', string>;
  liveScript: string;
  icon: string;
  fonts: FontFiles;
}

export interface Site extends SiteAddress {
  basePath: string;
  visitorId: 'stored' | 'daily';
  assets: BuiltAssets;
}

export const compact = (css: string) => css.replace(/\s+/g, ' ').replace(/ ?([{};]) ?|([,:]) /g, '$1$2');

export const toHtml = (document: ReactElement) => `<!doctype html>${renderToStaticMarkup(document)}`;

export function Head({ title, css, site, children }: { title: string; css: string; site: Site; children: ReactNode }) {
  return (
    <head>
      <meta charSet="utf-8" />
      <meta name="viewport" content="width=device-width,initial-scale=1" />
      <title>{title}</title>
      {children}
      <link rel="icon" href={`${site.basePath}/assets/${site.assets.icon}`} />
      <style dangerouslySetInnerHTML={{ __html: `body{margin:0}${css}` }} />
    </head>
  );
}

/** A themed document's whole stylesheet, with the font files that the text of its `body` needs. */
export function themedCss({ theme }: PublicView, css: string, body: string, { assets, basePath }: Site) {
  const { fontFamily, backgroundColor } = settingsOf(theme);
  const fontFiles = filesFor(body.replace(/<[^>]*>/g, ''), assets.fonts[fontFamily] ?? []);
  const rules = compact(css);
  const fonts = fontFaces(fontFamily, fontFiles, basePath) + standInFaces(fontFiles, rules);
  return { css: `${fonts}html{background:${backgroundColor}}${rules}`, fontFiles };
}

/** A page as visitors get it now, or a draft behind its private link. */
export interface ShownPage {
  id: string;
  version: number;
  since: number;
  view: PublicView;
  analyticsEnabled: boolean;
  /** The path of a draft's private preview. */
  previewPath?: string;
}

export function placeOf({ id, view, previewPath }: ShownPage, { basePath }: Site): Place {
  return {
    basePath,
    root: basePath + (previewPath ?? `/u/${view.username}`),
    pageId: previewPath ? undefined : id,
    pictureUrl: picturesBelow(basePath + (previewPath ?? '')),
    markdown: renderMarkdown,
    now: Date.now(),
  };
}
