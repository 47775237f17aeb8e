import type { FormInstance } from 'antd';
import { useRef, useState } from 'react';
import type { LinkDetails } from '../../../../domain/api/page';
import { parseWebAddress } from '../../../../domain/page/social-link';
import { problemWith } from '../../../../domain/refusal';
import { api, reasonFor } from '../../lib/api';
import { siteApi } from '../site/site-api';

const lookupApi = api.injectEndpoints({
  endpoints: (build) => ({
    lookUp: build.mutation<LinkDetails, string>({
      query: (url) => ({ method: 'POST', url: 'links/lookup', body: { url } }),
    }),
  }),
});

const FIELDS = ['title', 'description', 'thumbnailId'] as const;

/** Prefills a link's form from the site's metadata, and never overwrites what the user typed. */
export function useEnrichment(form: FormInstance, initialUrl: string) {
  const isOffered = siteApi.useSiteQuery().data?.looksUpLinks;
  const [lookUp] = lookupApi.useLookUpMutation();
  const [status, setStatus] = useState<string>();
  const latestUrl = useRef(initialUrl);
  const filled = useRef<Partial<LinkDetails>>({});
  const valueOf = (name: string) => (form.getFieldValue(name) as string | null | undefined) ?? '';

  async function enrich(): Promise<void> {
    const url = valueOf('url').trim();
    if (!isOffered || url === latestUrl.current || problemWith(() => parseWebAddress(url))) return;
    latestUrl.current = url;
    setStatus('Reading the page…');
    const { data, error } = await lookUp(url);
    if (url !== latestUrl.current) return;
    if (!data || url !== valueOf('url').trim())
      return setStatus(error && `${reasonFor(error) ?? 'The page could not be read'}. You can still add the link.`);

    const free = FIELDS.filter((name) => !valueOf(name) || valueOf(name) === filled.current[name]);
    filled.current = Object.fromEntries(free.map((name) => [name, data[name]]));
    form.setFields(free.map((name) => ({ name, value: data[name], errors: [] })));
    // Typing then replaces the title, instead of adding to it.
    const { activeElement } = document;
    if (activeElement instanceof HTMLInputElement && free.some((name) => activeElement.id.endsWith(name)))
      setTimeout(() => activeElement.select());
    setStatus(free.some((name) => data[name]) ? 'Filled in from the page. Change whatever you like.' : undefined);
  }

  // After a paste, the field has its new value one task later.
  return { status, inputProps: { onBlur: () => void enrich(), onPaste: () => void setTimeout(() => void enrich()) } };
}
