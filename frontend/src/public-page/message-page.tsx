import { directionFor } from '../../../domain/language/languages';
import { compact, Head, type Site, toHtml } from './document';
import { REPORT_CSS, ReportForm } from './report-form';

export interface Message {
  heading: string;
  text?: string;
  language?: string;
  /** The label of a button that posts to the same address. A mail scanner opens links, but presses nothing. */
  button?: string;
  /** Shows the form for reporting this page, or this draft by its private link's token. */
  report?: { pageId: string; preview?: string };
  link?: { path: string; label: string };
}

const MESSAGE_CSS = `
body { display: grid; place-content: center; min-height: 100vh; padding: 0 24px; text-align: center;
  background: #f7f4ee; color: #1c2523; font: 17px/1.5 system-ui, sans-serif; }
main { max-width: 32em; overflow-wrap: anywhere; }
h1 { margin: 16px 0; font-size: 1.6em; line-height: 1.2; }
a { color: #0b5d54; font-weight: 600; }
button { margin-bottom: 24px; padding: 12px 28px; border: 0; border-radius: 12px; background: #0b5d54; color: #fff; font: inherit; font-weight: 600; cursor: pointer; }`;

/** A few words on a plain page, as for an error or a confirmation. */
export function renderMessage({ heading, text, language = 'en', button, report, link }: Message, site: Site): string {
  return toHtml(
    <html lang={language} dir={directionFor(language)}>
      <Head title={heading} css={compact(MESSAGE_CSS + (report ? REPORT_CSS : ''))} site={site}>
        <meta name="robots" content="noindex" />
      </Head>
      <body>
        <main>
          <img src={`${site.basePath}/assets/${site.assets.icon}`} alt="" width={48} height={48} />
          <h1>{heading}</h1>
          {text && <p>{text}</p>}
          {button && (
            <form method="post">
              <button>{button}</button>
            </form>
          )}
          {report && <ReportForm {...report} language={language} basePath={site.basePath} />}
          {link && <a href={site.basePath + link.path}>{link.label}</a>}
        </main>
      </body>
    </html>,
  );
}
