import { Injectable } from '@nestjs/common';
import { type Collection, Db } from 'mongodb';
import { idFor } from '@backend/access/action-ids';
import type { Actor } from '@backend/access/actor';
import { PageReader } from '@backend/pages/page-reader';
import { storeIn } from '@backend/platform/stores';
import { checkRole } from '@domain/access/team';
import type { ChartNote, Period } from '@domain/api/analytics';
import { msg } from '@domain/messages/explain.generated';
import { Refusal } from '@domain/refusal';
import { MAX_NOTES, type NoteFields, parseNote } from '@domain/traffic/notes';
import { localTime } from '@projections/traffic/calendar';

interface StoredNote extends Omit<ChartNote, 'id'> {
  _id: string;
  pageId: string;
  /** The account that wrote it. The note stays when they leave. */
  authorId: string;
}

const notesIn = (db: Db) => storeIn<StoredNote>(db, 'chartNotes');
const toNote = ({ _id: id, pageId, ...note }: StoredNote): ChartNote => ({ id, ...note });

/** Oldest first. */
export const notesDuring = (db: Db, pageId: string, { from, to }: Period) =>
  notesIn(db)
    .find({ pageId, day: { $gte: from, $lte: to } })
    .sort({ day: 1, text: 1 })
    .map(toNote)
    .toArray();

/** What the team has pinned to days of the chart. */
@Injectable()
export class Notes {
  private readonly notes: Collection<StoredNote>;

  constructor(
    db: Db,
    private readonly reader: PageReader,
  ) {
    this.notes = notesIn(db);
  }

  async add(actor: Actor, fields: NoteFields): Promise<ChartNote> {
    const { pageId, accountId: authorId } = actor;
    const note = { _id: idFor(actor), pageId, authorId, ...(await this.parse(actor, fields)) };
    if ((await this.notes.countDocuments({ pageId, _id: { $ne: note._id } })) >= MAX_NOTES)
      throw new Refusal('conflict', 'too_many_notes', msg.tooManyNotes({ max: MAX_NOTES }));
    await this.notes.replaceOne({ _id: note._id }, note, { upsert: true });
    return toNote(note);
  }

  async update(actor: Actor, id: string, changes: Partial<Omit<ChartNote, 'id'>>): Promise<ChartNote> {
    const stored = await this.changeable(actor, id);
    const { day = stored.day, text = stored.text, isShared = stored.isShared } = changes;
    const fields = await this.parse(actor, { day, text, isShared });
    await this.notes.updateOne({ _id: id }, { $set: fields });
    return toNote({ ...stored, ...fields });
  }

  async remove(actor: Actor, id: string): Promise<void> {
    await this.changeable(actor, id);
    await this.notes.deleteOne({ _id: id });
  }

  /** A shared note is in every client's report, so an analyst cannot share one. */
  private async parse({ pageId, role }: Actor, fields: NoteFields) {
    if (fields.isShared) checkRole(role, 'edit');
    return parseNote(fields, localTime(Date.now(), (await this.reader.current(pageId)).timeZone).day);
  }

  /** An analyst changes only their own. */
  private async changeable({ pageId, accountId, role }: Actor, _id: string): Promise<StoredNote> {
    const stored = await this.notes.findOne({ _id, pageId });
    if (!stored) throw new Refusal('missing', 'note_not_found', msg.noteNotFound());
    if (stored.authorId !== accountId) checkRole(role, 'edit');
    return stored;
  }
}
