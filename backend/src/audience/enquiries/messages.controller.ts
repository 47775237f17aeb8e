import { Body, Controller, Delete, Get, HttpCode, Param, Patch, Post, Query, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { Db } from 'mongodb';
import type { Actor } from '@backend/access/actor';
import { PublishedPages } from '@backend/pages/published-pages';
import { AnswersWith, TakesForm } from '@backend/platform/http/bodies';
import { mayReach } from '@backend/platform/http/own-domain';
import { Caller, Can, Public } from '@backend/platform/http/route-access';
import { answerForm } from '@backend/visitors/public-page/answer-form';
import { PageHtml } from '@backend/visitors/public-page/page-html';
import type { Enquiry, EnquiryCounts, EnquiryList } from '@domain/api/messages';
import { msg } from '@domain/messages/audience.generated';
import { Refusal } from '@domain/refusal';
import { Enquiries } from './enquiries';
import { EnquiryRequest, MarkMessageRequest, MessagesQuery } from './enquiries.dto';
import { enquiriesIn, toEnquiry, withStatus } from './enquiry';

/** Room for the longest message in any script, as a form encodes it. */
const BODY_BYTES = 128 * 1024;

@Controller('api/messages')
export class MessagesController {
  constructor(
    private readonly db: Db,
    private readonly pages: PublishedPages,
    private readonly enquiries: Enquiries,
    private readonly html: PageHtml,
  ) {}

  /** Write in a page's contact form. A posted form gets HTML back. */
  @Post()
  @Public()
  @TakesForm(BODY_BYTES)
  @HttpCode(201)
  @AnswersWith(201, 'FormAnswer')
  async write(@Body() form: EnquiryRequest, @Res() reply: FastifyReply): Promise<void> {
    const page = mayReach(reply.request.raw, form.pageId) ? await this.pages.byId(form.pageId) : undefined;
    await answerForm(this.html, page, reply, { status: 201, tooMany: 'tooBusy' }, (found) =>
      this.enquiries.take(found, form, reply.request),
    );
  }

  /** List what visitors have written, newest first. */
  @Get()
  @Can('edit')
  async list(@Caller() { pageId }: Actor, @Query() { status, offset, limit }: MessagesQuery): Promise<EnquiryList> {
    const filter = { pageId, status: status ?? { $ne: 'spam' as const } };
    const part = { sort: { receivedAt: -1 }, skip: Number(offset ?? 0), limit: Number(limit ?? 50) } as const;
    const [found, total] = await Promise.all([
      enquiriesIn(this.db).find(filter, part).toArray(),
      enquiriesIn(this.db).countDocuments(filter),
    ]);
    return { items: found.map(toEnquiry), total };
  }

  /** Count them by status. */
  @Get('summary')
  @Can('edit')
  async summary(@Caller() { pageId }: Actor): Promise<EnquiryCounts> {
    const count = (status: Enquiry['status']) => enquiriesIn(this.db).countDocuments({ pageId, status });
    return { unread: await count('unread'), read: await count('read'), spam: await count('spam') };
  }

  /** Mark one as read, unread or spam. Spam is deleted after 30 days. */
  @Patch(':id')
  @Can('edit')
  async mark(
    @Caller() { pageId }: Actor,
    @Param('id') _id: string,
    @Body() { status }: MarkMessageRequest,
  ): Promise<Enquiry> {
    const update = {
      $set: { ...withStatus(status), isReported: status === 'spam' },
      ...(status !== 'spam' && { $unset: { expiresAt: true as const } }),
    };
    const marked = await enquiriesIn(this.db).findOneAndUpdate({ _id, pageId }, update, { returnDocument: 'after' });
    if (!marked) throw new Refusal('missing', 'message_not_found', msg.messageNotFound());
    return toEnquiry(marked);
  }

  /** Delete one for good. Repeating this is safe. */
  @Delete(':id')
  @Can('edit')
  @HttpCode(204)
  async delete(@Caller() { pageId }: Actor, @Param('id') _id: string): Promise<void> {
    await enquiriesIn(this.db).deleteOne({ _id, pageId });
  }
}
