import { IsOptional, IsString, IsUUID, Matches } from 'class-validator';
import { saying } from '@backend/platform/http/field-rules';
import { Optional, OptionalFlag, Text, TextList } from '@backend/platform/http/validation';
import { ACTION_ID } from '@domain/api/actions';
import { LIMITS } from '@domain/limits';
import { msg } from '@domain/messages/agency.generated';
import { msg as requestMsg } from '@domain/messages/request.generated';

export class WorkspaceRequest {
  @Text() name!: string;
}

export class WorkspacePageRequest {
  /** A page that you own. */
  @Text() pageId!: string;
}

export class BrandKitRequest {
  /** The two colours go together. */
  @IsOptional() @IsString(saying(requestMsg.mustBeTextOrNull)) backgroundColor?: string | null;
  @IsOptional() @IsString(saying(requestMsg.mustBeTextOrNull)) buttonColor?: string | null;
  /** As in a theme. */
  @IsOptional() @IsString(saying(requestMsg.mustBeTextOrNull)) fontFamily?: string | null;
  @IsOptional() @IsString(saying(requestMsg.mustBeTextOrNull)) headingFont?: string | null;
}

class ChosenPagesRequest {
  /** Up to 50 of the workspace's pages. */
  @TextList(msg.choosePages({ max: LIMITS.pagesAtOnce })) pageIds!: string[];
}

export class LookRequest extends ChosenPagesRequest {
  /** A page of the workspace, whose look and blocks the others get. Without it, they get the brand kit. */
  @Optional() @IsUUID() templateId?: string;
  /** Otherwise the logo goes only to pages that have no picture. */
  @OptionalFlag() replacesPictures?: boolean;
}

export class UndoLookRequest extends ChosenPagesRequest {
  /** The `Idempotency-Key` that the look was applied with. */
  @Matches(ACTION_ID) actionId!: string;
}
