import { IsIn } from 'class-validator';
import { Optional, OptionalText } from '@backend/platform/http/validation';
import { PICTURE_FITS, PICTURE_USES, type PictureFit, type PictureUse } from '@domain/page/picture';

export class UploadQuery {
  /** Decides the size. The default is `avatar`. */
  @Optional() @IsIn(PICTURE_USES) use?: PictureUse;
  /** For an avatar: fill the square (the default), or show the whole picture. */
  @Optional() @IsIn(PICTURE_FITS) fit?: PictureFit;
  /** The part to keep: `x,y,width,height` in percent of the upright picture. */
  @OptionalText() area?: string;
}
