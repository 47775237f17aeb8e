import { IsIn } from 'class-validator';
import type { NewFactor } from '../../../../domain/api/security';
import { Text } from '../../platform/http/validation';

export class NewFactorRequest {
  @IsIn(['totp']) type!: 'totp';
}

export class NewFactorBody implements NewFactor {
  id!: string;
  /** Base32, for typing into the app. */
  secret!: string;
  /** An otpauth address, for a QR code. */
  uri!: string;
}

export class CodeRequest {
  @Text() code!: string;
}

export class RecoveryCodesBody {
  /** Each works once. They are given only now. */
  recoveryCodes!: string[];
}
