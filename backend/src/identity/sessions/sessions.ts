import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { type Collection, Db, type Filter } from 'mongodb';
import { SESSIONS } from '@backend/platform/read-models';
import { Secrets, sign, unsign } from '@backend/platform/secrets';
import { storeIn } from '@backend/platform/stores';
import type { Message } from '@domain/messages/message';
import { announce } from '@projections/announcements/announcements';
import type { Account } from '../accounts';

export const SESSION_SECONDS = 30 * 24 * 60 * 60;
/** How long a replaced refresh token still works for a tab that was already sending it. */
const GRACE_MS = 30_000;
const ROTATIONS_KEPT = 20;

/** One signed-in browser. Its refresh token is its id and `rotation`, signed. */
export interface Session {
  _id: string;
  accountId: string;
  /** Format 1 did not record it. */
  startedAt?: Date;
  /** Like "Safari on iOS". Format 1 did not record it. */
  device?: Message | string;
  reauthenticatedAt?: Date;
  rotation: number;
  /** When the latest tokens were replaced, oldest first. */
  rotatedAt: Date[];
  expiresAt: Date;
}

const nextExpiry = () => new Date(Date.now() + SESSION_SECONDS * 1000);

@Injectable()
export class Sessions {
  private readonly sessions: Collection<Session>;

  constructor(
    private readonly db: Db,
    private readonly secrets: Secrets,
  ) {
    this.sessions = storeIn(db, 'sessions');
  }

  async start({ _id: accountId }: Account, device?: Message | string): Promise<Session> {
    const tokens = { rotation: 0, rotatedAt: [], expiresAt: nextExpiry() };
    const session = { _id: randomUUID(), accountId, startedAt: new Date(), device, ...tokens };
    await this.sessions.insertOne(session);
    return session;
  }

  find(id: string): Promise<Session | null> {
    return this.sessions.findOne({ _id: id, expiresAt: { $gt: new Date() } });
  }

  of(accountId: string): Promise<Session[]> {
    return this.sessions
      .find({ accountId, expiresAt: { $gt: new Date() } })
      .sort({ expiresAt: -1 })
      .toArray();
  }

  async noteReauthentication(id: string): Promise<void> {
    await this.sessions.updateOne({ _id: id }, { $set: { reauthenticatedAt: new Date() } });
  }

  refreshToken({ _id, rotation }: Session): string {
    return sign(this.secrets.refreshToken, `${_id}.${rotation}`);
  }

  sessionIdOf(refreshToken: string): string | undefined {
    return this.read(refreshToken)?.id;
  }

  /** Replaces the current token. An outdated one gets the current one, or, if it looks stolen, ends the session. */
  async rotate(refreshToken: string): Promise<Session | null> {
    const token = this.read(refreshToken);
    if (!token) return null;
    const now = new Date();
    const rotated = await this.sessions.findOneAndUpdate(
      { _id: token.id, rotation: token.rotation, expiresAt: { $gt: now } },
      {
        $inc: { rotation: 1 },
        $set: { expiresAt: nextExpiry() },
        $push: { rotatedAt: { $each: [now], $slice: -ROTATIONS_KEPT } },
      },
      { returnDocument: 'after' },
    );
    if (rotated) return rotated;

    const session = await this.find(token.id);
    if (!session || isExcusable(session, token.rotation)) return session;
    await this.end({ _id: token.id });
    return null;
  }

  async endedAmong(ids: string[]): Promise<string[]> {
    const alive = new Set(await this.sessions.distinct('_id', { _id: { $in: ids } }));
    return ids.filter((id) => !alive.has(id));
  }

  /** Every process hears of it, and closes their sockets. */
  async end(which: Filter<Session>): Promise<void> {
    const { deletedCount } = await this.sessions.deleteMany(which);
    if (deletedCount > 0) await announce(this.db, { projector: SESSIONS.name, changes: 'everything' });
  }

  endOthers({ accountId, sessionId = '' }: { accountId: string; sessionId?: string }): Promise<void> {
    return this.end({ accountId, _id: { $ne: sessionId } });
  }

  private read(refreshToken: string): { id: string; rotation: number } | undefined {
    const [id, rotation] = unsign(this.secrets.refreshToken, refreshToken)?.split('.') ?? [];
    return id ? { id, rotation: Number(rotation) } : undefined;
  }
}

function isExcusable(session: Session, rotation: number): boolean {
  const behind = session.rotation - rotation;
  // While its successor is unused, the answer that carried it may simply have been lost.
  if (behind === 1) return true;
  const replacedAt = behind > 0 ? session.rotatedAt.at(-behind) : undefined;
  return replacedAt !== undefined && Date.now() - replacedAt.getTime() < GRACE_MS;
}
