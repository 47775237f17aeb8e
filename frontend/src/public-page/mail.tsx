import type { Block } from '@domain/blocks/block';
import { directionFor } from '@domain/language/languages';
import { buttonUrl, type MailCard, mailCardOf } from '@domain/mailings/mail-card';
import type { PublicView } from '@domain/page/public-view';
import { parseColor, toHex } from '@domain/theme/color';
import { contrastRatio } from '@domain/theme/contrast';
import { settingsOf } from '@domain/theme/theme-choice';
import { asTyped } from './as-typed';
import { toHtml } from './document';

/** A mail from a page to its fans. */
export interface MailContent {
  view: PublicView;
  subject: string;
  /** Already HTML. */
  text: string;
  blocks: Block[];
  pageUrl: string;
  /** Gives what a link's address becomes in the mail. */
  tagged: (url: string) => string;
  pictureUrl: (id: string) => string;
  /** The main button. */
  action: { label: string; url: string };
  footer: { lines: string[]; links: { label: string; url: string }[] };
}

const INK = '#1c2523';

/** Mail programs drop gradients, opacity and web fonts, so the page lends only its solid colours and its font's name. */
function lookOf({ theme }: PublicView) {
  const { backgroundColor, linkBackgroundColor, linkTextColor, profileTextColor, fontFamily } = settingsOf(theme);
  const solid = (color: string) => [parseColor(color)].find((rgba) => rgba?.[3] === 1);
  const dark = [backgroundColor, linkBackgroundColor, linkTextColor, profileTextColor]
    .map(solid)
    .find((color) => color && contrastRatio(color, [255, 255, 255, 1]) >= 4.5);
  return {
    backdrop: toHex(solid(backgroundColor) ?? [247, 244, 238, 1]),
    accent: dark ? toHex(dark) : INK,
    font: `'${fontFamily}', system-ui, sans-serif`,
  };
}

export function renderMail(content: MailContent): string {
  const { view, subject, text, blocks, pageUrl, pictureUrl, action, footer } = content;
  const { backdrop, accent, font } = lookOf(view);
  const button = (label: string, url: string) => (
    <a
      key={url + label}
      href={url}
      style={{
        display: 'block',
        margin: '8px 0',
        padding: 12,
        borderRadius: 10,
        background: accent,
        color: '#fff',
        fontWeight: 700,
        textAlign: 'center',
        textDecoration: 'none',
      }}
      {...asTyped(label)}
    />
  );
  const card = ({ pictureId, alt, title, description, buttons }: MailCard, index: number) => (
    <div key={index} style={{ margin: '20px 0' }}>
      {pictureId && (
        <img src={pictureUrl(pictureId)} alt={alt} width={512} style={{ width: '100%', borderRadius: 10 }} />
      )}
      {title && <h2 style={{ margin: '8px 0 4px', fontSize: 19 }} {...asTyped(title)} />}
      {description && <p style={{ margin: 0, whiteSpace: 'pre-line' }} {...asTyped(description)} />}
      {buttons.map(({ label, url }) => button(label, content.tagged(buttonUrl(url, pageUrl))))}
    </div>
  );
  return toHtml(
    <html lang={view.language} dir={directionFor(view.language)}>
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width,initial-scale=1" />
        <title>{subject}</title>
      </head>
      <body style={{ margin: 0, background: backdrop }}>
        <div dir={directionFor(view.language)} style={{ padding: '24px 12px', background: backdrop }}>
          <div
            style={{
              maxWidth: 512,
              margin: '0 auto',
              padding: 24,
              borderRadius: 16,
              background: '#fff',
              color: INK,
              font: `16px/1.5 ${font}`,
              wordBreak: 'break-word',
            }}
          >
            <p style={{ margin: '0 0 20px', textAlign: 'center', fontSize: 20, fontWeight: 700 }}>
              {view.pictureId && (
                <img
                  src={pictureUrl(view.pictureId)}
                  alt=""
                  width={72}
                  height={72}
                  style={{ display: 'block', margin: '0 auto 8px', borderRadius: 36 }}
                />
              )}
              <a
                href={content.tagged(pageUrl)}
                style={{ color: accent, textDecoration: 'none' }}
                {...asTyped(view.displayName)}
              />
            </p>
            <div dangerouslySetInnerHTML={{ __html: text.replaceAll('<a ', `<a style="color:${accent}" `) }} />
            {blocks.map((block) => mailCardOf(block, view)).map(card)}
            <div style={{ marginTop: 20 }}>{button(action.label, action.url)}</div>
            <div style={{ marginTop: 24, color: '#5b6462', fontSize: 12, textAlign: 'center' }}>
              {footer.lines.map((line) => (
                <p key={line} style={{ margin: '4px 0' }} {...asTyped(line)} />
              ))}
              {footer.links.map(({ label, url }) => (
                <a key={url} href={url} style={{ display: 'inline-block', margin: 6, color: 'inherit' }}>
                  {label}
                </a>
              ))}
            </div>
          </div>
        </div>
      </body>
    </html>,
  );
}
