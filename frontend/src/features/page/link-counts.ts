import type { PageView } from '../../../../domain/api/page';

export function linkCounts({ links }: PageView) {
  const active = links.filter((link) => link.isActive).length;
  return { total: links.length, active, hidden: links.length - active };
}
