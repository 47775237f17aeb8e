import type { PageView } from '../../../../domain/api/page';
import { isHeading } from '../../../../domain/page/link';

/** Headings are not links. */
export function linkCounts(page: PageView) {
  const links = page.links.filter((link) => !isHeading(link));
  const active = links.filter((link) => link.isActive).length;
  return { total: links.length, active, hidden: links.length - active };
}
