import { Body, Controller, Get, Param, Post, Put, Res } from '@nestjs/common';
import { ApiExcludeEndpoint } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import type { Actor } from '@backend/access/actor';
import { IgnoresBody } from '@backend/platform/http/bodies';
import { Language } from '@backend/platform/http/language';
import { Caller, Can, Public } from '@backend/platform/http/route-access';
import { PageHtml } from '@backend/visitors/public-page/page-html';
import type { ReportMailView } from '@domain/api/report-mail';
import { word } from '@domain/messages/message';
import { msg } from '@domain/messages/report.generated';
import { ReportMailRequest } from './report-mail.dto';
import { ReportMails } from './report-mails';

@Controller()
export class ReportMailController {
  constructor(
    private readonly mails: ReportMails,
    private readonly html: PageHtml,
  ) {}

  /** Read how often you get the page's report by mail. */
  @Get('api/analytics/mail')
  @Can('takePart')
  show(@Caller() actor: Actor): Promise<ReportMailView> {
    return this.mails.of(actor);
  }

  /** Get it on Mondays, on the first of each month, or not at all. */
  @Put('api/analytics/mail')
  @Can('takePart')
  async set(@Caller() actor: Actor, @Body() { frequency }: ReportMailRequest): Promise<ReportMailView> {
    await this.mails.set(actor, frequency);
    return this.mails.of(actor);
  }

  /** A wildcard, as the token is longer than the router lets a parameter be. */
  @Get('list/report/*')
  @Public()
  @ApiExcludeEndpoint()
  ask(@Language() language: string, @Res() reply: FastifyReply): void {
    const [heading, button] = [word(msg.stopMailQuestion(), language), word(msg.stopMailButton(), language)];
    this.html.sendMessage({ heading, button, language }, undefined, reply);
  }

  @Post('list/report/*')
  @Public()
  @IgnoresBody()
  @ApiExcludeEndpoint()
  async leave(@Param('*') token: string, @Language() language: string, @Res() reply: FastifyReply): Promise<void> {
    const isOurs = await this.mails.unsubscribe(token);
    const heading = word(isOurs ? msg.mailStopped() : msg.stopLinkIncomplete(), language);
    this.html.sendMessage({ heading, language }, undefined, reply, isOurs ? 200 : 404);
  }
}
