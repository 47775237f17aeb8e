export interface ApiError {
  statusCode: number;
  code: string;
  /** The sentence to show. */
  message: string;
  /** With `second_factor_required`: send it to /api/auth/challenge with a code. */
  challenge?: string;
  /** With `username_required`: send it to /api/auth/finish-sign-up with a username. */
  ticket?: string;
  /** With `username_required`: the name that the provider knows. */
  displayName?: string;
  /** With `email_unconfirmed`: whether a link has gone out that still works. */
  confirmationSent?: boolean;
}
