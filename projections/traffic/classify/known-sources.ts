import { MASTODON_SERVERS } from '@domain/page/platforms';
import { QR_SOURCE } from '@domain/traffic/arrival';
import type { SourceClass } from '@domain/traffic/dimensions';

export interface Source {
  name: string;
  class: SourceClass;
}

/**
 * The sources that matter most to a link-in-bio page, each with its other spellings. A bare word
 * matches that domain under .com, .net, .org or a country's suffix, a part of an Android package name, and a `utm_source`.
 * The source's own name always counts as one.
 */
const SPELLINGS: Record<Exclude<SourceClass, 'direct'>, Record<string, string>> = {
  social: {
    Threads: 'com.instagram.barcelona',
    Instagram: 'ig insta instagr.am ig.me',
    Facebook: 'fb messenger m.me',
    TikTok: 'tt musically com.ss.android.ugc.trill',
    X: 'twitter t.co x.com',
    YouTube: 'yt youtu.be',
    LinkedIn: 'lnkd.in',
    Pinterest: 'pin.it',
    Snapchat: '',
    Reddit: 'redd.it',
    WhatsApp: 'wa.me',
    Telegram: 't.me org.telegram.messenger',
    Signal: 'signal.org signal.me org.thoughtcrime.securesms',
    Discord: 'discordapp',
    Twitch: '',
    Bluesky: 'bsky bsky.app bsky.social xyz.blueskyweb.app',
    Mastodon: `joinmastodon mstdn elk.zone com.keylesspalace.tusky ${MASTODON_SERVERS.join(' ')}`,
    Tumblr: 't.umblr.com',
    Slack: 'slack-redir',
    Skype: '',
    Workplace: '',
    Quora: '',
    Vimeo: '',
    VK: 'vk.com vk.ru vkontakte',
    Weibo: 't.cn',
    WeChat: 'weixin.qq.com com.tencent.mm',
    LINE: 'line.me jp.naver.line.android',
    Linktree: 'linktr.ee',
    'Lnk.Bio': '',
  },
  search: {
    Google: 'com.google.android.googlequicksearchbox',
    Bing: '',
    DuckDuckGo: 'ddg',
    Yahoo: '',
    Yandex: 'ya.ru',
    Baidu: '',
    Ecosia: '',
    Brave: '',
    Naver: '',
    Seznam: '',
    Startpage: '',
    Qwant: '',
    Kagi: '',
    Sogou: '',
  },
  referral: {
    Gmail: 'mail.google.com com.google.android.gm',
    Outlook: 'mail.live.com outlook.live.com outlook.office.com outlook.office365.com',
    Spotify: 'spotify.link',
    'Apple Music': 'applemusic music.apple.com com.apple.android.music',
    SoundCloud: '',
    Patreon: '',
    Wikipedia: '',
    ChatGPT: 'chat.openai.com',
    Perplexity: 'perplexity.ai ai.perplexity.app.android',
    Claude: 'claude.ai com.anthropic.claude',
    Gemini: 'gemini.google.com',
    Copilot: 'copilot.microsoft.com copilot.com',
  },
};

const entries = Object.entries(SPELLINGS).flatMap(([kind, sources]) =>
  Object.entries(sources).flatMap(([name, others]) =>
    [name.toLowerCase(), ...others.split(' ')].map((spelling): [string, Source] => [
      spelling,
      { name, class: kind as SourceClass },
    ]),
  ),
);

const QR: Source = { name: 'QR code', class: 'direct' };

export const KNOWN_SOURCES = new Map([
  ...entries.filter(([spelling]) => spelling !== ''),
  [QR_SOURCE, QR],
  ['qrcode', QR],
]);

/** Too short or too common to mean the source anywhere but in a `utm_source`. */
export const TAGS_ONLY = new Set('x ig insta tt yt vk line signal ddg qr qrcode claude gemini copilot'.split(' '));
