import { Refusal } from '@domain/refusal';
import { type Charge, giveBackAll, takeAll } from '../platform/http/charges';

/** Who is guessing, or asking for a message. */
export interface Requester {
  ip: string;
  /** Signed in to the account in question, or in a browser that has been. */
  isOwner?: boolean;
}

/** An account's owner is counted apart, so that strangers cannot use up the owner's allowance. */
export const subjectFor = ({ isOwner }: Pick<Requester, 'isOwner'>, name: string) => (isOwner ? `owner ${name}` : name);

/** Counts a guess before it is checked and gives it back if it was right, so that parallel guesses count too. */
export async function countingMisses(charges: Charge[], guess: () => Promise<boolean>): Promise<boolean> {
  await takeAll(charges);
  const isRight = await guess();
  if (isRight) await giveBackAll(charges);
  return isRight;
}

/** A mail that the site's own mail server turns away uses up no allowance. A refused address or text does, or one could try them without limit. */
export async function refundedOnFailure<Result>(charges: Charge[], work: Promise<Result>): Promise<Result> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof Refusal && error.code === 'mail_failed') await giveBackAll(charges);
    throw error;
  }
}
