import type { ClientSession, Db, Document } from 'mongodb';
import type { Mailer } from '../platform/mail/mailer';
import { storeIn } from '../platform/stores';

export const invitationTopic = (id: string) => `invitation ${id}`;

/** With their mail, if it is still waiting. One that was used or withdrawn has neither an address nor mail any more. */
export async function deleteInvitations(
  db: Db,
  mailer: Mailer,
  which: Document,
  session: ClientSession,
): Promise<void> {
  const invitations = storeIn<{ _id: string; email?: string }>(db, 'invitations');
  const mailed = invitations.find({ ...which, email: { $exists: true } }, { session });
  for (const { _id } of await mailed.toArray()) await mailer.cancel(invitationTopic(_id), session);
  await invitations.deleteMany(which, { session });
}
