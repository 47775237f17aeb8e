import { isbot } from 'isbot';
import { LRUCache } from 'lru-cache';
import { UAParser } from 'ua-parser-js';
import type { Device } from '@domain/traffic/dimensions';

export interface Client {
  device: Device;
  browser: string;
  system: string;
  /** Set when the page is open inside an app. */
  app?: string;
}

const UNKNOWN = 'Unknown';
export const UNKNOWN_CLIENT: Client = { device: 'desktop', browser: UNKNOWN, system: UNKNOWN };

/** In order: Threads and Messenger also carry their parents' marks. */
const IN_APP: [app: string, mark: RegExp][] = [
  ['Threads', /\bBarcelona \d|\bMetaIAB Threads/],
  ['Instagram', /\bInstagram[ /]\d|\bMetaIAB Instagram/],
  ['Facebook', /\bFB(AN|AV|_IAB)\/|\bFBIOS\b|\bMetaIAB\b/],
  ['TikTok', /musical_ly|\btrill[_/]|\bTikTok[ /]\d|AppName\/(trill|ultralite)/i],
  ['Snapchat', /Snapchat ?\/?\d/],
  ['Pinterest', /\[Pinterest\/|\bPinterest for /],
  ['LinkedIn', /\bLinkedInApp\b/],
  ['X', /\bTwitter ?(Android|for )/],
  ['WhatsApp', /\bWA(4A|iOS)\//],
  ['Telegram', /\bTelegram-Android\//],
  ['WeChat', /\bMicroMessenger\//],
  ['LINE', /\bLine\/\d/],
];

/** The parser's names for what people think of as one browser or system. */
const BROWSERS: [name: string, variants: RegExp][] = [
  ['Safari', /Safari$/],
  ['Opera', /^Opera/],
  ['Firefox', /^Firefox/],
  ['Samsung Internet', /^Samsung/],
  ['Google', /^GSA$/],
  ['Android WebView', /^Chrome WebView$/],
];
const SYSTEMS: [name: string, variants: RegExp][] = [
  ['macOS', /^Mac OS$/],
  ['ChromeOS', /^Chromium OS$/],
];

const cache = new LRUCache<string, Client | 'bot'>({ max: 10_000 });

export function classifyUserAgent(userAgent: string): Client | 'bot' {
  let client = cache.get(userAgent);
  if (!client) cache.set(userAgent, (client = !userAgent.trim() || isbot(userAgent) ? 'bot' : parse(userAgent)));
  return client;
}

function parse(userAgent: string): Client {
  const { browser, os, device } = UAParser(userAgent);
  const app = nameIn(IN_APP, userAgent);
  return {
    device: deviceOf(userAgent, os.name, device.type),
    browser: app ?? nameIn(BROWSERS, browser.name) ?? browser.name ?? UNKNOWN,
    system: nameIn(SYSTEMS, os.name) ?? (isDesktopLinux(userAgent, os.name) ? 'Linux' : (os.name ?? UNKNOWN)),
    app,
  };
}

function deviceOf(userAgent: string, system?: string, parsed?: string): Device {
  if (/\biPad/.test(userAgent)) return 'tablet';
  // Android browsers say "Mobile" on phones and only there, which is surer than a list of models.
  if (system === 'Android' && /AppleWebKit/.test(userAgent)) return /\bMobile\b/.test(userAgent) ? 'mobile' : 'tablet';
  return parsed === 'mobile' || parsed === 'tablet' ? parsed : 'desktop';
}

/** The parser gives each distribution its own name. */
const isDesktopLinux = (userAgent: string, system?: string) =>
  system !== 'Android' && /\bX11\b.*\bLinux\b/.test(userAgent);

const nameIn = (table: [string, RegExp][], text = '') => table.find(([, pattern]) => pattern.test(text))?.[0];
