import { Body, Controller, Get, HttpCode, Patch, Post } from '@nestjs/common';
import { Db } from 'mongodb';
import { accountsIn } from '@backend/identity/accounts';
import { DomainBook } from '@backend/pages/domain-book';
import { DiskSpace } from '@backend/platform/disk-space';
import { BodyLimit } from '@backend/platform/http/bodies';
import { OperatorsOnly } from '@backend/platform/http/route-access';
import { ReadModels } from '@backend/platform/read-models';
import { Admission } from '@backend/sign-up/admission';
import type { ActionResult, SiteState } from '@domain/api/admin';
import { LIMITS } from '@domain/limits';
import { pagesIn, pagesProjector } from '@projections/pages/pages-projector';
import { ownGeneration } from '@projections/runner/checkpoint';
import { abuseReportsIn } from '../abuse/abuse-report';
import { ActingOperator } from './acting-operator';
import { SiteTextsRequest } from './admin.dto';
import { audited, type Operator } from './audit';
import { diskUse } from './disk-use';
import { Replays } from './replays';
import { setSiteTexts } from './site-texts';

@Controller('api/admin')
@OperatorsOnly()
export class SiteStateController {
  constructor(
    private readonly db: Db,
    private readonly admission: Admission,
    private readonly diskSpace: DiskSpace,
    private readonly domains: DomainBook,
    private readonly readModels: ReadModels,
    private readonly replays: Replays,
  ) {}

  /** Read the site's figures, the projectors' health, disk use and the latest replay. */
  @Get('site')
  async state(): Promise<SiteState> {
    const { db } = this;
    const [accounts, pages, openReports, projections, disk, isDiskFull, replay] = await Promise.all([
      accountsIn(db).countDocuments(),
      ownGeneration(db, pagesProjector).then((generation) =>
        generation ? pagesIn(generation).estimatedDocumentCount() : 0,
      ),
      abuseReportsIn(db).countDocuments({ isOpen: true }),
      this.readModels.statuses(),
      diskUse(db, this.diskSpace),
      this.diskSpace.isFull(),
      this.replays.latest(),
    ]);
    return { accounts, pages, domains: this.domains.size, openReports, projections, disk, isDiskFull, replay };
  }

  /** Begin to rebuild every read model from the log. The site keeps serving. */
  @Post('replay')
  @HttpCode(202)
  replay(@ActingOperator() by: Operator): Promise<void> {
    return this.replays.start(by);
  }

  /** Set your own terms or privacy text, of up to 50,000 characters each. */
  @Patch('texts')
  @HttpCode(204)
  @BodyLimit(LIMITS.blockBodyBytes)
  setTexts(@ActingOperator() by: Operator, @Body() texts: SiteTextsRequest): Promise<void> {
    return setSiteTexts(this.db, by, texts);
  }

  /** Make a link that lets one person sign up, within 14 days, where SIGNUPS is `invitation`. */
  @Post('invitations')
  async invite(@ActingOperator() by: Operator): Promise<ActionResult> {
    return { link: await audited(this.db, by, { action: 'site.invite' }, () => this.admission.invite()) };
  }
}
