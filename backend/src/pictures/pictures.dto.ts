import { IsIn } from 'class-validator';
import { PICTURE_FITS, PICTURE_USES, type PictureFit, type PictureUse } from '../../../domain/page/picture';
import { Optional, OptionalText } from '../http/validation';

export class UploadQuery {
  /** Decides the size. The default is `avatar`. */
  @Optional() @IsIn(PICTURE_USES) use?: PictureUse;
  /** For an avatar: fill the square (the default), or show the whole picture. */
  @Optional() @IsIn(PICTURE_FITS) fit?: PictureFit;
  /** The part to keep: `x,y,width,height` in percent of the upright picture. */
  @OptionalText() area?: string;
}

export class PictureBody {
  id!: string;
  url!: string;
}
