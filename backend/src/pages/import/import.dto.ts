import { IsIn } from 'class-validator';
import { Optional, OptionalBlockId, OptionalText } from '@backend/platform/http/validation';

export class ImportQuery {
  /** Without `true`, nothing changes. */
  @Optional() @IsIn(['true', 'false']) apply?: 'true' | 'false';
  /** By default the file's name, bio, picture and design only fill what your page lacks. */
  @Optional() @IsIn(['fill', 'replace']) profile?: 'fill' | 'replace';
  /** The block that the new ones go above. Without it, they go last. */
  @OptionalBlockId() beforeId?: string;
  /** To the preview's questions: a JSON object with the chosen value under each question's id. */
  @OptionalText() answers?: string;
}
