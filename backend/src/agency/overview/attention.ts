import type { Db } from 'mongodb';
import { enquiriesIn } from '@backend/audience/enquiries/enquiry';
import { domainsIn } from '@backend/pages/domain-book';
import { checkableUrls, checksIn } from '@backend/pages/link-checks/link-check';
import { type Role, roleAllows } from '@domain/access/roles';
import type { Attention } from '@domain/api/my-pages';
import type { Page } from '@domain/page/state';
import { groupBy } from '@projections/support/group-by';

/** Reads for all the pages at once, and gives a function that says what needs attention on one. */
export async function attentionOn(db: Db, pageIds: string[]) {
  const pageId = { $in: pageIds };
  const [broken, unread, failing] = await Promise.all([
    checksIn(db).find({ pageId, status: 'broken', isDismissed: false }).toArray(),
    enquiriesIn(db)
      .aggregate<{ _id: string; count: number }>([
        { $match: { pageId, status: 'unread' } },
        { $sortByCount: '$pageId' },
      ])
      .toArray(),
    domainsIn(db).distinct('_id', {
      _id: pageId,
      $or: [{ leadsElsewhere: true }, { missingSince: { $exists: true } }, { verifiedKey: { $exists: false } }],
    }),
  ]);
  const brokenByPage = groupBy(broken, (check) => check.pageId);

  return (id: string, page: Page, role: Role): Attention => {
    const checks = brokenByPage.get(id);
    // A check outlives its link for a while.
    const urls = checks && checkableUrls(page);
    return {
      brokenLinks: checks?.filter(({ url }) => urls?.has(url)).length ?? 0,
      unreadMessages: (roleAllows(role, 'edit') && unread.find(({ _id }) => _id === id)?.count) || 0,
      isDomainFailing: roleAllows(role, 'manage') && failing.includes(id),
    };
  };
}
