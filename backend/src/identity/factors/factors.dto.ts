import { IsIn } from 'class-validator';
import { Text } from '@backend/platform/http/validation';

export class NewFactorRequest {
  @IsIn(['totp']) type!: 'totp';
}

export class CodeRequest {
  @Text() code!: string;
}
