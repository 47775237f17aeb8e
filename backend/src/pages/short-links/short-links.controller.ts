import type { FileHandle } from 'node:fs/promises';
import { Body, Controller, Delete, Get, HttpCode, Param, Patch, Post, Query } from '@nestjs/common';
import { CommandBus } from '@nestjs/cqrs';
import { Db } from 'mongodb';
import { idFor } from '@backend/access/action-ids';
import type { Actor } from '@backend/access/actor';
import { FileOnDisk, TakesFile } from '@backend/platform/http/bodies';
import { RateLimit } from '@backend/platform/http/rate-limit';
import { Caller, Can } from '@backend/platform/http/route-access';
import { Settings } from '@backend/platform/settings';
import type { ShortLinkImport, ShortLinkList, ShortLinkView } from '@domain/api/short-links';
import { LIMITS } from '@domain/limits';
import type { ShortLinkCommand } from '@domain/page/commands';
import { partsUrl } from '@domain/page/page-path';
import { shortLinkNotFound } from '@domain/short-links/decide';
import { hostsOfItem } from '@projections/pages/linked-hosts';
import { bannedHostsOn } from '../banned-hosts';
import { ChangePage } from '../change-page';
import { DomainBook } from '../domain-book';
import { PageReader } from '../page-reader';
import { planImport } from './plan-import';
import { readShortLinks } from './read-short-links';
import { NewShortLinkRequest, ShortLinkImportQuery, UpdateShortLinkRequest } from './short-links.dto';

@Controller('api/short-links')
export class ShortLinksController {
  private readonly imports: RateLimit;

  constructor(
    private readonly commands: CommandBus,
    private readonly reader: PageReader,
    private readonly domains: DomainBook,
    private readonly db: Db,
    settings: Settings,
  ) {
    this.imports = new RateLimit(settings, { count: 60, perMinutes: 15 });
  }

  /** List your page's short links. Their clicks are in `/api/page/clicks`, with scans under `{id}:scan`. */
  @Get()
  @Can('read')
  async list(@Caller() { pageId }: Actor): Promise<ShortLinkList> {
    const page = await this.reader.current(pageId);
    const root = partsUrl(page.username, this.domains.addressOf(pageId));
    const banned = await bannedHostsOn(this.db, page);
    const items = page.shortLinks.toReversed().map((link) => ({
      ...link,
      shortUrl: `${root}/${link.slug}`,
      isBanned: hostsOfItem(link).some((host) => banned.includes(host)),
    }));
    return { items };
  }

  /** Add one. It works while the page is published. */
  @Post()
  @Can('edit')
  add(@Caller() actor: Actor, @Body() fields: NewShortLinkRequest): Promise<ShortLinkView> {
    const id = idFor(actor);
    return this.change(actor, id, { type: 'AddShortLinks', links: [{ ...fields, id }] });
  }

  /** Preview or apply a CSV from Bitly or Shlink. Each link keeps its slug. */
  @Post('import')
  @Can('edit')
  @HttpCode(200)
  @TakesFile(LIMITS.importBytes)
  async import(
    @Caller() actor: Actor,
    @FileOnDisk() file: FileHandle,
    @Query() { apply }: ShortLinkImportQuery,
  ): Promise<ShortLinkImport> {
    await this.imports.take(actor.accountId);
    const rows = await readShortLinks(await file.readFile());
    const { links, outcome } = await planImport(this.db, await this.reader.current(actor.pageId), rows, actor.language);
    if (apply === 'true') await this.send(actor, { type: 'AddShortLinks', links });
    return outcome;
  }

  /** Point one elsewhere, or change its rules. */
  @Patch(':id')
  @Can('edit')
  update(
    @Caller() actor: Actor,
    @Param('id') linkId: string,
    @Body() changes: UpdateShortLinkRequest,
  ): Promise<ShortLinkView> {
    return this.change(actor, linkId, { type: 'UpdateShortLink', linkId, changes: { ...changes } });
  }

  /** Delete one, which frees its slug. Its clicks stay in reports. */
  @Delete(':id')
  @Can('edit')
  @HttpCode(204)
  async remove(@Caller() actor: Actor, @Param('id') linkId: string): Promise<void> {
    await this.send(actor, { type: 'RemoveShortLink', linkId });
  }

  /** A draft has no short links of its own. */
  private async send(actor: Actor, command: ShortLinkCommand): Promise<void> {
    await this.commands.execute(new ChangePage({ ...actor, onDraft: false }, command));
  }

  private async change(actor: Actor, linkId: string, command: ShortLinkCommand): Promise<ShortLinkView> {
    await this.send(actor, command);
    const link = (await this.list(actor)).items.find(({ id }) => id === linkId);
    if (!link) throw shortLinkNotFound();
    return link;
  }
}
