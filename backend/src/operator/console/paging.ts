import { ADMIN_PAGE_SIZE } from '@domain/api/admin';

/** The query options for one screenful of a console's list. */
export const rowsFrom = (offset: number) => ({ skip: offset, limit: ADMIN_PAGE_SIZE });
