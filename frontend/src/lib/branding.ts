import { NO_BRANDING, siteNameOf, type SiteBranding } from '@domain/api/community';

/** The server marks the document, so that the first paint is right. */
const { branding = '{}', colors = '{}' } = globalThis.document?.documentElement.dataset ?? {};

export const BRANDING = { ...NO_BRANDING, ...(JSON.parse(branding) as Partial<SiteBranding>) };

export const SITE_NAME = siteNameOf(BRANDING);

/** Shades of the site's own colour, if it has one. */
export const SITE_COLORS = JSON.parse(colors) as object;
