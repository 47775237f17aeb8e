import { Form, type FormInstance } from 'antd';
import { useRef, useState } from 'react';
import type { LinkDetails } from '@domain/api/page';
import { parseWebAddress } from '@domain/page/social-link';
import { problemWith, reasonFor } from '@frontend/lib/api';
import { endpoints } from '@frontend/lib/endpoints';
import { t } from '@frontend/lib/language';

/** For each of the form's fields, the detail that fills it. */
type Filling = Record<string, keyof LinkDetails>;

/** Prefills a form from a site's metadata, and never overwrites what the user typed. */
export function useEnrichment(filling: Filling, readUrl: (form: FormInstance) => string | undefined, initialUrl = '') {
  const form = Form.useFormInstance();
  const typedUrl = () => readUrl(form)?.trim() ?? '';
  const isOffered = endpoints.useSiteInfoQuery().data?.looksUpLinks;
  const [lookUp] = endpoints.useLinkLookupMutation();
  const [status, setStatus] = useState<string>();
  const latestUrl = useRef(initialUrl);
  const filled = useRef<Record<string, unknown>>({});
  const valueOf = (name: string) => (form.getFieldValue(name) as string | null | undefined) ?? '';

  async function enrich(): Promise<void> {
    const url = typedUrl();
    if (!isOffered || url === latestUrl.current || problemWith(() => parseWebAddress(url))) return;
    latestUrl.current = url;
    setStatus(t('Reading the page…'));
    const { data, error } = await lookUp({ url });
    if (url !== latestUrl.current) return;
    if (!data || url !== typedUrl())
      return setStatus(
        error &&
          t('{reason}. You can still add the link.', { reason: reasonFor(error) ?? t('The page could not be read') }),
      );

    const found = Object.fromEntries(Object.entries(filling).map(([name, detail]) => [name, data[detail]]));
    const free = Object.keys(found).filter((name) => !valueOf(name) || valueOf(name) === filled.current[name]);
    filled.current = Object.fromEntries(free.map((name) => [name, found[name]]));
    form.setFields(free.map((name) => ({ name, value: found[name], errors: [] })));
    // Typing then replaces the title, instead of adding to it.
    const { activeElement } = document;
    if (activeElement instanceof HTMLInputElement && free.some((name) => activeElement.id.endsWith(name)))
      setTimeout(() => activeElement.select());
    setStatus(free.some((name) => found[name]) ? t('Filled in from the page. Change whatever you like.') : undefined);
  }

  // After a paste, the field has its new value one task later.
  return {
    status,
    enrich,
    inputProps: { onBlur: () => void enrich(), onPaste: () => void setTimeout(() => void enrich()) },
  };
}
