import { ApiProperty, OmitType } from '@nestjs/swagger';
import { IsIn, IsString, ValidateIf } from 'class-validator';
import { type Aspect, ASPECTS } from '../../../../domain/ab-tests/ab-test';
import type { Side } from '../../../../domain/ab-tests/verdict';
import type { AbTestResult } from '../../../../domain/api/ab-tests';
import { type Variant, VARIANTS } from '../../../../domain/traffic/events';
import { AbTestBody } from '../../pages/page.dto';
import { Text } from '../../platform/http/validation';

export class StartTestRequest {
  @Text() blockId!: string;
  @IsIn(ASPECTS) aspect!: Aspect;
  /** What variant B has: a title, an upload's id or null, or a position from 1 among the block's neighbours. */
  @ApiProperty({ oneOf: [{ type: 'string' }, { type: 'number' }], nullable: true })
  @ValidateIf((_request, value) => value !== null && typeof value !== 'number')
  @IsString({ message: 'b must be text, a number or null' })
  b!: unknown;
}

export class EndTestRequest {
  /** The variant that stays on the page. */
  @IsIn(VARIANTS) keep!: Variant;
}

export class SideBody implements Side {
  visitors!: number;
  /** Those of them who clicked the block. */
  clickers!: number;
}

export class SidesBody {
  a!: SideBody;
  b!: SideBody;
}

export class AbTestResultBody extends OmitType(AbTestBody, ['goalIds'] as const) implements AbTestResult {
  /** Null while it runs. */
  endedAt!: string | null;
  /** Null while it runs, or if an edit to the block cut it short. */
  kept!: 'a' | 'b' | null;
  sides!: SidesBody;
  /** Null while it is too early to say. */
  winner!: 'a' | 'b' | null;
  verdict!: string;
}
