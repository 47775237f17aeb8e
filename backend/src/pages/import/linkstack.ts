import { excerpt, type Incoming } from '../../../../domain/import/incoming';
import { schemeOf } from '../../../../domain/page/address';
import { isPhoneNumber } from '../../../../domain/page/phone';
import { rowsOf, textOf, type Loose } from './loose-json';
import { walkWhole } from './walk-whole';

const BUTTONS = { email: 6, phone: 44, heading: 42, socialIcon: 94 };

const UNSUPPORTED = new Map([
  [43, 'spacers'],
  [93, 'text blocks'],
  [96, 'contact cards'],
]);

export function readLinkStack(data: Loose): Incoming {
  const image = textOf(data.image_data).replace(/^data:[^,]*,/, '');
  const incoming: Incoming = {
    format: 'linkstack',
    profile: {
      displayName: textOf(data.name),
      bio: plainText(textOf(data.littlelink_description)),
      picture: image ? Buffer.from(image, 'base64') : undefined,
    },
    links: [],
    socialLinks: [],
    skipped: [],
  };

  const rows = rowsOf(data.links, 'order');
  const isPinned = (row: Loose) => row.up_link === 'yes';
  for (const row of [...rows.filter(isPinned), ...rows.filter((other) => !isPinned(other))]) {
    const [button, title, url] = [Number(textOf(row.button_id)), textOf(row.title), textOf(row.link)];
    const kind = UNSUPPORTED.get(button);
    if (kind)
      incoming.skipped.push({
        entry: excerpt(plainText(title)),
        reason: `Linkfold has no ${kind}`,
      });
    else if (button === BUTTONS.socialIcon) incoming.socialLinks.push({ platform: title, url });
    else if (button === BUTTONS.heading) incoming.links.push({ title, type: 'heading' });
    else incoming.links.push({ title, url: withScheme(url, button), isPinned: isPinned(row) });
  }
  return incoming;
}

/** A short phone number would not be recognised as one. */
function withScheme(url: string, button: number): string {
  if (!url || schemeOf(url) || isPhoneNumber(url)) return url;
  return button === BUTTONS.email
    ? `mailto:${url}`
    : button === BUTTONS.phone
      ? `tel:${url.replace(/[\s().-]/g, '')}`
      : url;
}

function plainText(html: string): string {
  let text = '';
  let isCode = false;
  const atEdge = (name: string) => void (/^(p|br|div|li|h\d|tr|blockquote)$/.test(name) && (text += '\n'));
  walkWhole(html, {
    open(name) {
      isCode = name === 'script' || name === 'style';
      atEdge(name);
    },
    text: (part) => void (isCode || (text += part)),
    close(name) {
      isCode = false;
      atEdge(name);
    },
  });
  return text;
}
