import { ApiProperty } from '@nestjs/swagger';
import { IsIn } from 'class-validator';
import type {
  ImportFormat,
  ImportNote,
  ImportPreview,
  ImportQuestion,
  ProfileField,
} from '../../../../domain/api/import';
import type { Block } from '../../../../domain/blocks/block';
import type { Link } from '../../../../domain/page/link';
import type { SocialLink } from '../../../../domain/page/social-link';
import { Optional, OptionalText } from '../../platform/http/validation';

export class ImportQuery {
  /** Without `true`, nothing changes. */
  @Optional() @IsIn(['true', 'false']) apply?: 'true' | 'false';
  /** By default the file's name, bio, picture and design only fill what your page lacks. */
  @Optional() @IsIn(['fill', 'replace']) profile?: 'fill' | 'replace';
  /** To the preview's questions: a JSON object with the chosen value under each question's id. */
  @OptionalText() answers?: string;
}

export class ImportChoiceBody {
  value!: string;
  label!: string;
}

export class ImportQuestionBody implements ImportQuestion {
  id!: string;
  text!: string;
  /** From the file. */
  examples!: string[];
  choices!: ImportChoiceBody[];
  /** The choice that this answer goes by: the one that was sent, or else a cautious guess. */
  answer!: string;
}

export class ImportNoteBody implements ImportNote {
  entry!: string;
  reason!: string;
}

export class ImportBody implements ImportPreview {
  format!: ImportFormat;
  /** What the file has. */
  profile!: object;
  /** The parts of it that go on the page. */
  takes!: ProfileField[];
  /** The parts that the page has its own of, and keeps. */
  keeps!: ProfileField[];
  @ApiProperty({ type: [Object] }) blocks!: Block[];
  /** The links and headings among the blocks. */
  @ApiProperty({ type: [Object] }) links!: Link[];
  @ApiProperty({ type: [Object] }) socialLinks!: SocialLink[];
  skipped!: ImportNoteBody[];
  /** Taken, but shortened or otherwise changed. */
  adjusted!: ImportNoteBody[];
  /** What the file leaves open. */
  questions!: ImportQuestionBody[];
  version!: number;
  /** After applying: restore this version to undo the import. */
  undoVersion?: number;
}
