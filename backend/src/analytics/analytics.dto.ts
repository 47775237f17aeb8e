import { applyDecorators } from '@nestjs/common';
import { IsIn, Matches } from 'class-validator';
import { DECIMAL_MARKS, type DecimalMark, type RangeName, RANGES, type ReportQuery } from '@domain/api/analytics';
import { TARGET_ID } from '@domain/blocks/parts';
import { msg as requestMsg } from '@domain/messages/request.generated';
import {
  type Device,
  DEVICES,
  SOURCE_CLASSES,
  type SourceClass,
  VISITOR_TYPES,
  type VisitorType,
} from '@domain/traffic/dimensions';
import { COUNTRY_CODE, ROW_NAME } from '@domain/traffic/filters';
import { TABLE_NAMES, type TableName } from '@domain/traffic/tables';
import { saying } from '../platform/http/field-rules';
import { Optional, OptionalText } from '../platform/http/validation';

const RowName = () => applyDecorators(OptionalText(), Matches(ROW_NAME, saying(requestMsg.mustBeRowName)));

export class ReportRequest implements ReportQuery {
  /** The last 1, 7, 30, 90 or 365 days, all since the page began, or a calendar month. The default is `month`. */
  @Optional() @IsIn(RANGES) range?: RangeName;
  /** Instead of a range: a calendar month, like `2025-03`. */
  @OptionalText() month?: string;
  /** Instead of a range: the first day, like `2025-03-01`. */
  @OptionalText() from?: string;
  /** The last day, included. The default is today. */
  @OptionalText() to?: string;
  /** Report as it would have read at this moment, like `2025-03-31T09:30:00Z`. A date alone means its end, in UTC, and a future moment means now. */
  @OptionalText() asOf?: string;
  /** Adds `previousRows` to a report, and each row's change to a CSV. */
  @Optional() @IsIn(['true']) compare?: 'true';
  /** Only the visits that began in this country: ISO 3166-1 alpha-2, or XX for unknown. Filters combine. */
  @Optional() @Matches(COUNTRY_CODE, saying(requestMsg.mustBeCountryCode)) country?: string;
  @Optional() @IsIn(SOURCE_CLASSES) source?: SourceClass;
  /** The name of a row of `referrers`, like `Instagram`, or another spelling of it. */
  @RowName() referrer?: string;
  @RowName() campaign?: string;
  /** A `utm_medium`. */
  @RowName() medium?: string;
  /** A `utm_content`. */
  @RowName() content?: string;
  @RowName() browser?: string;
  @RowName() system?: string;
  /** A visit is returning if its visitor had an earlier one, in any period. */
  @Optional() @IsIn(VISITOR_TYPES) visitor?: VisitorType;
  @Optional() @IsIn(DEVICES) device?: Device;
  /** Narrows only clicks, click rate and top links. A block's id stands for all of its parts, or a group's links. */
  @Optional() @Matches(TARGET_ID, saying(requestMsg.mustBeLinkId)) linkId?: string;
}

export class ExportRequest extends ReportRequest {
  /** `all` gives every table, in one ZIP. */
  @IsIn([...TABLE_NAMES, 'all']) table!: TableName | 'all';
  /** With `comma`, cells are separated by semicolons, as Excel expects in much of Europe. */
  @Optional() @IsIn(DECIMAL_MARKS) decimal?: DecimalMark;
}
