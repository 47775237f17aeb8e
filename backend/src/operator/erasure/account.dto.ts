import { Text } from '../../platform/http/validation';

export class DeleteAccountRequest {
  @Text() password!: string;
}
