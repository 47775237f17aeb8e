import type { JWTPayload } from 'jose';
import type { SsoSettings } from '@backend/platform/sign-in-settings';
import { isEmailAddress } from '@domain/accounts/email';

/** Apple and Entra have both been seen to send these as text. */
const isTrue = (claim: unknown) => [true, 'true', '1'].some((value) => value === claim);

/** Entra's `xms_edov` says that the owner of the address's domain vouches for it. */
const verdictIn = (claims: JWTPayload) => claims.email_verified ?? claims.xms_edov;

/** The address, if the provider has verified it or the operator trusts the provider. */
export function verifiedEmail(claims: JWTPayload, { trustsEmail }: Pick<SsoSettings, 'trustsEmail'>) {
  const { email } = claims;
  return typeof email === 'string' && isEmailAddress(email) && (trustsEmail || isTrue(verdictIn(claims)))
    ? email
    : undefined;
}

/** Many providers give the address, or whether it is verified, only from their UserInfo endpoint. */
export const needsUserInfo = (idToken: JWTPayload) => !idToken.email || verdictIn(idToken) === undefined;

/** An address and its verdict come from one source, so that one address is never vouched for by another's. */
export function withUserInfo(idToken: JWTPayload, userInfo: JWTPayload): JWTPayload {
  const source = userInfo.email && (!idToken.email || verdictIn(userInfo) !== undefined) ? userInfo : idToken;
  const { email, email_verified, xms_edov } = source;
  return { ...userInfo, ...idToken, email, email_verified, xms_edov };
}

/** Entra's `common` and `organizations` issuers are templates, which each token's tenant fills in. */
export const isIssuedBy = (issuer: string, { iss, tid }: JWTPayload) =>
  iss === (typeof tid === 'string' ? issuer.replace('{tenantid}', () => tid) : issuer);
