import type { ApiError } from '../../../../domain/api/errors';

export class ErrorBody implements ApiError {
  statusCode!: number;
  code!: string;
  /** The sentence to show. */
  message!: string;
}
