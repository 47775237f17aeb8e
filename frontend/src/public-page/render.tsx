import type { ReactElement, ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { SCREENS } from '../../../domain/api/screens';
import { pagePath, type SiteAddress } from '../../../domain/page/page-path';
import type { PublicView } from '../../../domain/page/public-view';
import { searchListing } from '../../../domain/page/search-listing';
import { filesFor, type FontFiles } from '../../../domain/theme/font-files';
import { settingsOf } from '../../../domain/theme/theme-choice';
import { firstNeeded, fontFaces, standInFaces } from './font-faces';
import { PAGE_CSS } from './page-css';
import type { PageData } from './page-data';
import { PublicPage } from './public-page';
import { themeCss } from './theme-css';

// The share image uses the same text direction as the page.
export { directionOf } from './text-direction';

export interface BuiltAssets {
  /** The inline script itself. */
  tracker: string;
  liveScript: string;
  icon: string;
  fonts: FontFiles;
}

export interface Site extends SiteAddress {
  basePath: string;
  visitorId: 'stored' | 'daily';
  assets: BuiltAssets;
}

interface Page {
  id: string;
  version: number;
  since: number;
  view: PublicView;
  analyticsEnabled: boolean;
}

const NOTICES = {
  notFound: ['Profile not found', 'This page does not exist, or has not been published.'],
  failed: ['An unexpected error occurred', 'Please try again in a moment.'],
} as const;

const NOTICE_CSS = `
body { display: grid; place-content: center; min-height: 100vh; padding: 0 24px; text-align: center;
  background: #f7f4ee; color: #1c2523; font: 17px/1.5 system-ui, sans-serif; }
h1 { margin: 16px 0 0; line-height: 1.2; }
a { color: #0b5d54; font-weight: 600; }`;

const compact = (css: string) => css.replace(/\s+/g, ' ').replace(/ ?([{};]) ?|([,:]) /g, '$1$2');

const toHtml = (document: ReactElement) => `<!doctype html>${renderToStaticMarkup(document)}`;

export function renderPage({ id, version, since, view, analyticsEnabled }: Page, site: Site): string {
  const { publicUrl, basePath, assets } = site;
  const { fontFamily, fontWeight, backgroundColor } = settingsOf(view.theme);
  const text = [
    view.displayName,
    view.bio,
    ...view.links.map((link) => link.title + link.description),
    'Linkfold',
  ].join('');
  const fontFiles = filesFor(text, assets.fonts[fontFamily] ?? []);
  const rules = compact(PAGE_CSS + themeCss(view.theme.id));
  const fonts = fontFaces(fontFamily, fontFiles, basePath) + standInFaces(fontFiles, rules);
  const css = `${fonts}html{background:${backgroundColor}}${rules}`;

  const path = pagePath(view.username, site);
  const url = publicUrl + path;
  const { title, description } = searchListing(view);
  const data: PageData = {
    page: id,
    version: String(version),
    base: basePath,
    since: since ? String(since) : undefined,
    path: basePath + path,
    live: `${basePath}/assets/${assets.liveScript}`,
    track: analyticsEnabled ? site.visitorId : undefined,
  };

  return toHtml(
    <html lang="en">
      <Head title={title} css={css} site={site}>
        <meta name="description" content={description} />
        {view.isSample && <meta name="robots" content="noindex" />}
        <meta name="theme-color" content={backgroundColor} />
        <link rel="canonical" href={url} />
        <meta property="og:type" content="profile" />
        <meta property="og:title" content={title} />
        <meta property="og:description" content={description} />
        <meta property="og:url" content={url} />
        {/* Other sites keep a picture by its address, so that changes with the page. */}
        <meta
          property="og:image"
          content={`${publicUrl}/u/${view.username}/share.jpg?v=${version}${since ? `.${since}` : ''}`}
        />
        <meta property="og:image:width" content="1200" />
        <meta property="og:image:height" content="630" />
        <meta name="twitter:card" content="summary_large_image" />
        {firstNeeded(fontFiles, fontWeight).map(({ file }) => (
          <link key={file} rel="preload" as="font" href={`${basePath}/assets/${file}`} crossOrigin="" />
        ))}
      </Head>
      <body {...Object.fromEntries(Object.entries(data).map(([name, value]) => [`data-${name}`, value as unknown]))}>
        <main>
          <PublicPage view={view} basePath={basePath} home={site.rootPage ? SCREENS.about : SCREENS.landing} />
        </main>
        <script dangerouslySetInnerHTML={{ __html: assets.tracker }} />
      </body>
    </html>,
  );
}

export function renderNotice(kind: keyof typeof NOTICES, site: Site): string {
  const [heading, explanation] = NOTICES[kind];
  return toHtml(
    <html lang="en">
      <Head title={heading} css={compact(NOTICE_CSS)} site={site}>
        <meta name="robots" content="noindex" />
      </Head>
      <body>
        <main>
          <img src={`${site.basePath}/assets/${site.assets.icon}`} alt="" width={48} height={48} />
          <h1>{heading}</h1>
          <p>{explanation}</p>
          <a href={`${site.basePath}/`}>Go to Linkfold</a>
        </main>
      </body>
    </html>,
  );
}

function Head({ title, css, site, children }: { title: string; css: string; site: Site; children: ReactNode }) {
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
