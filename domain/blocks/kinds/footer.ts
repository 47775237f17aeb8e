import { linksInText } from '@domain/markdown/markdown';
import { msg } from '@domain/messages/rule.generated';
import { parseWebAddress } from '@domain/page/social-link';
import { invalid } from '@domain/refusal';
import type { BlockBase, Kind } from '../kind';
import { partId } from '../parts';
import { markdownOf, unlessEmpty } from '../rules';

const MAX_NOTICE_LENGTH = 50_000;

/** Each notice is an address, or else a text in Markdown that gets a page of its own. */
export interface FooterBlock extends BlockBase<'footer'> {
  legalUrl: string;
  legalText: string;
  privacyUrl: string;
  privacyText: string;
}

const NOTICES = [
  ['legal', 'Legal notice'],
  ['privacy', 'Privacy'],
] as const;

export const FOOTER: Kind<FooterBlock> = {
  noun: msg.nounFooter,
  rank: 110,
  help: 'A legal notice and a privacy text at the foot of the page, each as an address or as Markdown. One is required.',
  defaults: { legalUrl: '', legalText: '', privacyUrl: '', privacyText: '' },
  rules: {
    legalUrl: unlessEmpty(parseWebAddress),
    legalText: markdownOf('legal_notice', msg.labelLegalNotice(), MAX_NOTICE_LENGTH),
    privacyUrl: unlessEmpty(parseWebAddress),
    privacyText: markdownOf('privacy_text', msg.labelPrivacyText(), MAX_NOTICE_LENGTH),
  },
  settle(footer) {
    const { legalUrl, legalText, privacyUrl, privacyText } = footer;
    if (!(legalUrl || legalText || privacyUrl || privacyText)) throw invalid('notice_required', msg.noticeRequired());
    if ((legalUrl && legalText) || (privacyUrl && privacyText))
      throw invalid('notice_ambiguous', msg.noticeAmbiguous({ notice: legalUrl && legalText ? 'legal' : 'privacy' }));
    return footer;
  },
  nameOf: () => 'Legal and privacy',
  targetsOf: (footer) =>
    NOTICES.flatMap(([name, title]) => {
      const [url, text] = [footer[`${name}Url`], footer[`${name}Text`]];
      if (!url && !text) return [];
      return { id: partId(footer, name), title, url, innerUrls: linksInText(text).map((link) => link.url) };
    }),
};
