import { REPORT_REASONS } from '@domain/api/admin';
import { LIMITS } from '@domain/limits';
import { noticeWords } from '@domain/messages/notice-words.generated';
import { pageWords } from '@domain/messages/page-words.generated';

export const REPORT_CSS = `
fieldset { margin: 0 0 24px; padding: 0; border: 0; text-align: start; }
label { display: block; padding: 8px 0; }
input { width: 20px; height: 20px; margin: 0; margin-inline-end: 12px; vertical-align: -4px; accent-color: #0b5d54; }
textarea { box-sizing: border-box; display: block; width: 100%; margin-top: 6px; padding: 10px; border: 1px solid #76807d; border-radius: 12px; font: inherit; }`;

interface Props {
  pageId: string;
  preview?: string;
  language: string;
  basePath: string;
}

export function ReportForm({ pageId, preview, language, basePath }: Props) {
  const words = noticeWords(language);
  return (
    <form method="post" action={`${basePath}/api/reports`}>
      <input type="hidden" name="pageId" value={pageId} />
      {preview && <input type="hidden" name="preview" value={preview} />}
      <fieldset aria-label={pageWords(language).report}>
        {REPORT_REASONS.map((reason) => (
          <label key={reason}>
            <input type="radio" name="reason" value={reason} required />
            {words.reportReason({ reason })}
          </label>
        ))}
        <label>
          {words.reportDetails}
          <textarea name="details" rows={4} cols={36} maxLength={LIMITS.reasonLength} dir="auto" />
        </label>
      </fieldset>
      <button>{words.sendReport}</button>
    </form>
  );
}
