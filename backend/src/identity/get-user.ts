import { Query } from '@nestjs/cqrs';
import type { UserView } from '@domain/api/auth';

/** Answered in `sign-up/`, as a user's view includes the profile of a page. */
export class GetUser extends Query<UserView> {
  constructor(readonly accountId: string) {
    super();
  }
}
