import { renderToStaticMarkup } from 'react-dom/server';
import { SCREENS } from '@domain/api/screens';
import { directionOf } from '@domain/language/direction';
import { directionFor } from '@domain/language/languages';
import { noticeWords } from '@domain/messages/notice-words.generated';
import { visitorIdOf } from '@domain/page/visitor-id';
import { footerWith, type NoticeName } from './blocks/footer';
import { CARD_CSS, HEADING_CSS } from './blocks/shared';
import { PROSE_CSS } from './blocks/text';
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
import { Themed } from './public-page';
import { cssFor } from './styles';

const TEXT_PAGE_CSS = `
.lf .lf-back { display: inline-block; margin-bottom: 16px; text-decoration: underline; }
.lf .lf-card.lf-prose { --justify: start; --pad: 20px; display: grid; line-height: 1.5; }
.lf .lf-card.lf-prose h1 { font-size: 1.4em; }
.lf .lf-card.lf-prose h2 { margin-top: .6em; }`;

/** A page's legal notice or privacy text, in its own look. Undefined if it has no such text. */
export function renderTextPage(name: NoticeName, shown: ShownPage, site: Site): string | undefined {
  const { view } = shown;
  const own = footerWith(view, name)?.[`${name}Text`];
  if (name === 'legal' && !own) return undefined;
  const page = contextOf(shown, site);
  const title = name === 'legal' ? page.words.legalNotice : own ? page.words.privacy : page.words.whatIsCounted;

  const body = renderToStaticMarkup(
    <Themed page={page}>
      <div className="lf-column">
        <a className="lf-back" href={site.basePath + pathOf(shown, site)}>
          {noticeWords(view.language).backTo({ name: view.displayName })}
        </a>
        <div className="lf-card lf-prose">
          <h1>{title}</h1>
          {own && (
            <div className="lf-prose" dir={directionOf(own)} dangerouslySetInnerHTML={{ __html: page.markdown(own) }} />
          )}
          {name === 'privacy' && own && <h2>{page.words.whatIsCounted}</h2>}
          {name === 'privacy' && <WhatIsCounted shown={shown} site={site} />}
        </div>
      </div>
    </Themed>,
  );
  const rules = cssFor({ ...view, blocks: [] }) + HEADING_CSS + CARD_CSS + PROSE_CSS + TEXT_PAGE_CSS;
  return toHtml(
    <html lang={view.language} dir={directionFor(view.language)}>
      <Head
        title={`${title} · ${view.displayName}`}
        css={themedCss(page, rules, body, site).css}
        site={site}
        icon={iconOf(page)}
      >
        <meta name="robots" content="noindex" />
      </Head>
      <body>
        <main dangerouslySetInnerHTML={{ __html: withRelations(body, shown, site) }} />
      </body>
    </html>,
  );
}

/** Made from the settings that decide it, so that it stays true. */
function WhatIsCounted({ shown, site }: { shown: ShownPage; site: Site }) {
  const { view, analyticsEnabled } = shown;
  const words = noticeWords(view.language);
  const name = view.displayName;
  const has = (wanted: string) => view.blocks.some(({ kind }) => kind === wanted);
  const paragraphs = [
    ...(analyticsEnabled
      ? [words.counts, visitorIdOf(shown, site) === 'stored' && words.storedId, words.dailyId]
      : [words.countsNothing]),
    words.thirdParties,
    view.blocks.some((block) => block.kind === 'signup' || (block.kind === 'release' && block.releaseAt)) &&
      words.signupData({ name }),
    has('form') && words.enquiryData({ name }),
    has('product') && words.orderData({ name }),
  ];
  return (
    <>
      {paragraphs.map((text) => text && <p key={text}>{text}</p>)}
      <a href={screenUrl(SCREENS.contact, site)}>{words.whoHosts}</a>
    </>
  );
}
