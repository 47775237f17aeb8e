import { Controller, Get, Res } from '@nestjs/common';
import { ApiExcludeController } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { SCREENS } from '../../../domain/api/screens';
import { Refusal } from '../../../domain/refusal';
import { Public } from '../accounts/access';
import { contentSecurityPolicy } from '../http/content-security-policy';
import { PreparedHtml } from '../http/prepared-html';
import { readBuiltFile } from '../installation/package-files';
import { Settings } from '../installation/settings';

const SCREEN_PATHS = new Set<string>(Object.values(SCREENS));

@Controller()
@ApiExcludeController()
export class WebAppController {
  private readonly app: PreparedHtml;

  constructor(settings: Settings) {
    const html = readBuiltFile('app.html')
      .replace('<base href="/"', `<base href="${settings.basePath}/"`)
      .replace('<html', `<html data-signups="${settings.signups}"`);
    const policy = contentSecurityPolicy(settings, { 'base-uri': "'self'", 'img-src': "'self' data: blob:" });
    this.app = new PreparedHtml(html, policy);
  }

  @Get('*')
  @Public()
  show(@Res() reply: FastifyReply): void {
    const path = reply.request.url.replace(/\?.*/, '').replace(/(?<=.)\/$/, '');
    if (path.startsWith('/api/')) throw new Refusal('missing', 'not_found', 'There is no such route');
    this.app.send(reply, SCREEN_PATHS.has(path) ? 200 : 404);
  }
}
