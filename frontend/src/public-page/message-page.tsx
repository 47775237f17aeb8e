import { directionFor } from '@domain/language/languages';
import { asTyped } from './as-typed';
import { compact, Head, type Site, toHtml } from './document';
import { REPORT_CSS, ReportForm } from './report-form';

export interface Message {
  heading: string;
  text?: string;
  /** Each on a line of its own, as a link if it has an address. */
  details?: { text: string; url?: string }[];
  /** Links below the text, of which the first looks like a button. */
  actions?: { label: string; url: string }[];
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
main { max-width: 32em; word-break: break-word; }
h1 { margin: 16px 0; font-size: 1.6em; line-height: 1.2; }
a { color: #0b5d54; font-weight: 600; }
button, .actions a:first-child { margin-bottom: 24px; padding: 12px 28px; border: 0; border-radius: 12px; background: #0b5d54; color: #fff; font: inherit; font-weight: 600; text-decoration: none; cursor: pointer; }
.details p { margin: 8px 0; }
.details, .actions { display: grid; justify-items: center; margin-bottom: 24px; }`;

/** A few words on a plain page, as for an error or a confirmation. */
export function renderMessage(message: Message, site: Site): string {
  const { heading, text, details, actions, language = 'en', button, report, link } = message;
  return toHtml(
    <html lang={language} dir={directionFor(language)}>
      <Head title={heading} css={compact(MESSAGE_CSS + (report ? REPORT_CSS : ''))} site={site}>
        <meta name="robots" content="noindex" />
      </Head>
      <body>
        <main>
          <img src={`${site.basePath}/assets/${site.assets.icon}`} alt="" width={48} height={48} />
          <h1 {...asTyped(heading)} />
          {details && (
            <div className="details">
              {details.map(({ text, url }, index) => (
                <p key={index}>
                  {url ? <a href={url} rel="nofollow" {...asTyped(text)} /> : <bdi {...asTyped(text)} />}
                </p>
              ))}
            </div>
          )}
          {text && <p>{text}</p>}
          {actions && (
            <div className="actions">
              {actions.map(({ label, url }) => (
                <a key={url} href={url}>
                  {label}
                </a>
              ))}
            </div>
          )}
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
