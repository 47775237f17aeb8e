import { Body, Controller, Delete, HttpCode, Param, Patch, Post } from '@nestjs/common';
import type { Actor } from '@backend/access/actor';
import { Caller, Can } from '@backend/platform/http/route-access';
import type { ChartNote } from '@domain/api/analytics';
import { Notes } from './notes';
import { AddNoteRequest, UpdateNoteRequest } from './notes.dto';

@Controller('api/analytics/notes')
@Can('takePart')
export class NotesController {
  constructor(private readonly notes: Notes) {}

  /** Pin a note to a day of the chart. A report has those of its period. */
  @Post()
  add(@Caller() actor: Actor, @Body() note: AddNoteRequest): Promise<ChartNote> {
    return this.notes.add(actor, note);
  }

  /** Change a note, or whether a client sees it. */
  @Patch(':id')
  update(@Caller() actor: Actor, @Param('id') id: string, @Body() changes: UpdateNoteRequest): Promise<ChartNote> {
    return this.notes.update(actor, id, changes);
  }

  /** Delete a note. */
  @Delete(':id')
  @HttpCode(204)
  remove(@Caller() actor: Actor, @Param('id') id: string): Promise<void> {
    return this.notes.remove(actor, id);
  }
}
