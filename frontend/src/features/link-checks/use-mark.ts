import { endpoints } from '@frontend/lib/endpoints';
import { t } from '@frontend/lib/language';
import { useSubmit } from '@frontend/lib/use-submit';

/** Dismisses an address, or leaves it out of the checks. */
export function useMark(url: string) {
  const [mark] = endpoints.useLinkChecksMarkMutation();
  return useSubmit(
    (marks: { isDismissed?: boolean; isLeftOut?: boolean }) => mark({ url, ...marks }).unwrap(),
    t('Nothing was changed. Please try again.'),
    t('Update Failed'),
  ).submit;
}
