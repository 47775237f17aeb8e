export interface ApiError {
  statusCode: number;
  code: string;
  /** The sentence to show. */
  message: string;
}
