import type { FileHandle } from 'node:fs/promises';
import { Body, Controller, Delete, HttpCode, Patch, Post, Put, Query } from '@nestjs/common';
import { Db } from 'mongodb';
import { decodeLogo } from '@backend/pages/pictures/decode-logo';
import { FileOnDisk, TakesFile } from '@backend/platform/http/bodies';
import { Language } from '@backend/platform/http/language';
import { OperatorsOnly } from '@backend/platform/http/route-access';
import { SiteBrand } from '@backend/platform/site-brand';
import type { InvitedPerson, SiteBranding } from '@domain/api/community';
import { parseBranding } from '@domain/community/branding';
import { LIMITS } from '@domain/limits';
import { ActingOperator } from '../console/acting-operator';
import { audited, type Operator } from '../console/audit';
import { BrandingRequest, InvitePeopleRequest } from './community.dto';
import { PeopleInvitations } from './people-invitations';
import { readPeopleFile } from './read-people-file';

@Controller('api/admin')
@OperatorsOnly()
export class CommunityController {
  constructor(
    private readonly db: Db,
    private readonly brand: SiteBrand,
    private readonly invitations: PeopleInvitations,
  ) {}

  /** Set the site's name, colour, default language and front page, or switch its directory. */
  @Patch('brand')
  async setBrand(@ActingOperator() by: Operator, @Body() request: BrandingRequest): Promise<SiteBranding> {
    await this.change(by, parseBranding(request));
    return this.brand.current;
  }

  /** Set the site's logo. */
  @Put('logo')
  @TakesFile(LIMITS.pictureBytes)
  async setLogo(@ActingOperator() by: Operator, @FileOnDisk() file: FileHandle): Promise<SiteBranding> {
    await this.change(by, { logo: await decodeLogo('site', file) });
    return this.brand.current;
  }

  /** Bring back Linkfold's logo. */
  @Delete('logo')
  @HttpCode(204)
  removeLogo(@ActingOperator() by: Operator): Promise<void> {
    return this.change(by, { logo: null });
  }

  /** Give each of up to 1,000 people in a CSV an account and a draft page, and mail them a link to it. */
  @Post('people')
  @HttpCode(200)
  @TakesFile(LIMITS.invitedPeopleBytes)
  async invitePeople(
    @ActingOperator() by: Operator,
    @FileOnDisk() file: FileHandle,
    @Query() { apply, timeZone }: InvitePeopleRequest,
    @Language() language: string,
  ): Promise<InvitedPerson[]> {
    const planned = await this.invitations.plan(await readPeopleFile(await file.readFile()), language);
    if (apply !== 'true') return planned;
    return audited(this.db, by, { action: 'site.invitePeople' }, () =>
      this.invitations.send(planned, { language, timeZone }),
    );
  }

  private change(by: Operator, changes: Parameters<SiteBrand['change']>[0]): Promise<void> {
    return audited(this.db, by, { action: 'site.setBrand' }, () => this.brand.change(changes));
  }
}
