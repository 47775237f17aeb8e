export const HEADERS = ['round', 'banner', 'photo'] as const;
export type Header = (typeof HEADERS)[number];

/** The part of a page's look that stays when its theme changes. */
export interface Layout {
  /** Like `de` or `en-GB`. */
  language: string;
  header: Header;
  /** For a banner or a photo. */
  headerPictureId: string | null;
  /** On a wide screen, the header stands beside the blocks. */
  hasTwoColumns: boolean;
  showShare: boolean;
}

/** How every page looked in format 1. */
export const PLAIN_LAYOUT: Layout = {
  language: 'en',
  header: 'round',
  headerPictureId: null,
  hasTwoColumns: false,
  showShare: false,
};

export const layoutOf = ({ language, header, headerPictureId, hasTwoColumns, showShare }: Layout): Layout => ({
  language,
  header,
  headerPictureId,
  hasTwoColumns,
  showShare,
});
