import { renderToStaticMarkup } from 'react-dom/server';
import { SCREENS } from '@domain/api/screens';
import { directionFor } from '@domain/language/languages';
import { pageUrl, partsUrl } from '@domain/page/page-path';
import { searchListing } from '@domain/page/search-listing';
import { visitorIdOf } from '@domain/page/visitor-id';
import { settingsOf } from '@domain/theme/theme-choice';
import {
  contextOf,
  Head,
  iconOf,
  pathOf,
  screenUrl,
  type ShownPage,
  type Site,
  themedCss,
  toHtml,
  withRelations,
} from './document';
import { firstNeeded } from './font-faces';
import { NOTE_CSS } from './page-css';
import type { PageData } from './page-data';
import { PublicPage } from './public-page';
import { roundPaths } from './round-paths';
import { structuredData } from './structured-data';
import { cssFor, scriptsFor } from './styles';

// This is the one file of the public page that the server imports.
export type { BuiltAssets, ShownPage, Site } from './document';
export { pathOf } from './document';
export { headerOf, portraitOf } from './header';
export { type MailContent, renderMail } from './mail';
export { renderMessage, type Message } from './message-page';
export type { NoticeName } from './blocks/footer';
export { renderTextPage } from './text-page';

export function renderPage(page: ShownPage, site: Site): string {
  const { id, version, stamp, analyticsEnabled, previewPath, ownOrigin } = page;
  const visitorId = visitorIdOf(page, site);
  const view = visitorId === 'stored' ? page.view : { ...page.view, test: undefined };
  const { publicUrl, basePath, assets } = site;
  const { fontWeight, backgroundColor } = settingsOf(view.theme);
  const context = contextOf(page, site);
  const body = renderToStaticMarkup(
    <PublicPage
      view={view}
      place={context}
      home={screenUrl(site.rootPage ? SCREENS.about : SCREENS.landing, site)}
      note={previewPath && context.words.privatePreview}
    />,
  );
  const { css, fontFiles } = themedCss(context, cssFor(view) + (previewPath ? NOTE_CSS : ''), body, site);

  const url = pageUrl(view.username, { ...site, ownOrigin });
  const { title, description } = searchListing(view);
  const data: PageData = previewPath
    ? {}
    : {
        page: id,
        version: String(version),
        base: basePath,
        since: stamp ? String(stamp) : undefined,
        path: basePath + pathOf(page, site),
        live: `${basePath}/assets/${assets.liveScript}`,
        track: analyticsEnabled ? visitorId : undefined,
      };

  return toHtml(
    <html lang={view.language} dir={directionFor(view.language)} data-test={view.test && `${id} ${view.test.id}`}>
      <Head title={title} css={css} site={site} icon={iconOf(context)}>
        {view.test && <script dangerouslySetInnerHTML={{ __html: assets.scripts.variant }} />}
        <meta name="description" content={description} />
        {(view.isSample || previewPath) && <meta name="robots" content="noindex" />}
        <meta name="theme-color" content={backgroundColor} />
        <link rel="canonical" href={url} />
        <meta property="og:type" content="profile" />
        <meta property="og:title" content={title} />
        <meta property="og:description" content={description} />
        <meta property="og:url" content={url} />
        {/* Other sites keep a picture by its address, so that changes with the page. */}
        <meta
          property="og:image"
          content={`${partsUrl(view.username, { publicUrl, ownOrigin })}/share.jpg?v=${version}${stamp ? `.${stamp}` : ''}`}
        />
        <meta property="og:image:width" content="1200" />
        <meta property="og:image:height" content="630" />
        <meta name="twitter:card" content="summary_large_image" />
        {!previewPath && (
          <script
            type="application/ld+json"
            dangerouslySetInnerHTML={{ __html: structuredData(view, url, ownOrigin ?? publicUrl) }}
          />
        )}
        {firstNeeded(fontFiles, fontWeight).map(({ file }) => (
          <link key={file} rel="preload" as="font" href={`${basePath}/assets/${file}`} crossOrigin="" />
        ))}
      </Head>
      <body {...Object.fromEntries(Object.entries(data).map(([name, value]) => [`data-${name}`, value as unknown]))}>
        <main dangerouslySetInnerHTML={{ __html: withRelations(roundPaths(body), page, site) }} />
        {[...scriptsFor(view), ...(previewPath ? [] : ['tracker' as const])].map((name) => (
          <script key={name} dangerouslySetInnerHTML={{ __html: assets.scripts[name] }} />
        ))}
      </body>
    </html>,
  );
}
