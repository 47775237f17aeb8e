import { endpoints } from '@frontend/lib/endpoints';
import { useQuickChange } from '@frontend/lib/use-submit';

/** Dismisses an address, or leaves it out of the checks. */
export function useMark(url: string) {
  const [mark] = endpoints.useLinkChecksMarkMutation();
  return useQuickChange((marks: { isDismissed?: boolean; isLeftOut?: boolean }) => mark({ url, ...marks }).unwrap())
    .submit;
}
