import type { PageProblem } from '@domain/api/workspaces';
import { LIMITS } from '@domain/limits';
import { endpoints } from '@frontend/lib/endpoints';
import { reportFailure } from '@frontend/lib/failure';
import { joinFacts } from '@frontend/lib/format';
import { t } from '@frontend/lib/language';
import { useSession } from '@frontend/lib/session';
import { toast } from '@frontend/lib/toast/toast';
import { useStored } from '@frontend/lib/use-stored';
import { useMyPages } from '../my-pages/use-my-pages';

export interface LookValues {
  templateId?: string;
  pageIds: string[];
  replacesPictures?: boolean;
}

interface Applied {
  actionId: string;
  pageIds: string[];
}

export const NOT_ALL_CHANGED = t('Not every page was changed. Please try again.');

async function inBatches(pageIds: string[], send: (batch: string[]) => Promise<{ problems: PageProblem[] }>) {
  const problems: PageProblem[] = [];
  for (let from = 0; from < pageIds.length; from += LIMITS.pagesAtOnce)
    problems.push(...(await send(pageIds.slice(from, from + LIMITS.pagesAtOnce))).problems);
  return problems;
}

/** Applies a brand kit or a template to many pages. This browser remembers the latest, so its Undo outlasts a reload. */
export function useLook(id: string) {
  const [send] = endpoints.useBrandApplyMutation();
  const [takeBack, { isLoading: isUndoing }] = endpoints.useBrandUndoMutation();
  const [latest, setLatest] = useStored(`look/${useSession().user?.id}/${id}`);
  const { pages } = useMyPages();

  function undo({ actionId, pageIds }: Applied): void {
    inBatches(pageIds, (batch) => takeBack({ id, body: { actionId, pageIds: batch } }).unwrap()).then(
      (left) => {
        setLatest(undefined);
        const count = pageIds.length - left.length;
        const names = pages.flatMap((page) => (left.some(({ pageId }) => pageId === page.id) ? page.username : []));
        toast({
          title: t('Undone on {count, plural, one {# page} other {# pages}}', { count }),
          description: left[0] && joinFacts(left[0].message, ...names),
        });
      },
      (error) =>
        reportFailure(error, { title: t('Update Failed'), fallback: NOT_ALL_CHANGED }, () =>
          undo({ actionId, pageIds }),
        ),
    );
  }

  /** Gives the pages that were left out. */
  async function apply(values: LookValues, actionId: string): Promise<PageProblem[]> {
    const chosen = values.pageIds.filter((pageId) => pageId !== values.templateId);
    const left = await inBatches(chosen, (pageIds) =>
      send({ id, 'idempotency-key': actionId, body: { ...values, pageIds } }).unwrap(),
    );
    const applied = { actionId, pageIds: chosen.filter((each) => !left.some(({ pageId }) => pageId === each)) };
    const count = applied.pageIds.length;
    if (count > 0) setLatest(JSON.stringify(applied));
    toast({
      title: t('Applied to {count, plural, one {# page} other {# pages}}', { count }),
      action: count > 0 ? { label: t('Undo'), run: () => undo(applied), isUndo: true } : undefined,
    });
    return left;
  }

  return { apply, isUndoing, undoLatest: latest ? () => undo(JSON.parse(latest) as Applied) : undefined };
}
