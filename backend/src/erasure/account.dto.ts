import { Text } from '../http/validation';

export class DeleteAccountRequest {
  @Text() password!: string;
}
