import { useEffect, useState } from 'react';
import type { MailingFields, MailingPreview } from '@domain/api/mailings';
import { endpoints } from '@frontend/lib/endpoints';

const AFTER_TYPING_MS = 800;

/** The mail as the server would write it, once the typing pauses. A field that it refuses leaves the last one in place. */
export function usePreview({ subject, text, ...others }: MailingFields): MailingPreview | undefined {
  const [ask] = endpoints.useMailingsPreviewMutation();
  const [preview, setPreview] = useState<MailingPreview>();
  const json = JSON.stringify({ ...others, text: text.trim() || undefined });
  useEffect(() => {
    let isCurrent = true;
    const load = () => ask(JSON.parse(json) as MailingFields).then(({ data }) => isCurrent && data && setPreview(data));
    const timer = setTimeout(() => void load(), AFTER_TYPING_MS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [json, ask]);
  return preview;
}
