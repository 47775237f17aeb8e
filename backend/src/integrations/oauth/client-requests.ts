import { MAX_JSON_DEPTH } from '@backend/platform/http/bodies';
import { MCP_PATH } from '@domain/api/keys';
import { isRecord } from '@domain/fields';
import { tryUrl } from '@domain/page/url';
import { SCOPE } from './connected-app';

// MCP clients say more than this server needs, and spell it in many ways. The library is given only what matters.

export const GRANT_TYPES = ['authorization_code', 'refresh_token'];

/** There is one resource, which clients also name by the site's address or by its origin. */
export function isOwnResource(named: string, publicUrl: string): boolean {
  const url = tryUrl(named);
  const spellings = [publicUrl + MCP_PATH, publicUrl, new URL(publicUrl).origin];
  return url !== undefined && spellings.includes(url.origin + url.pathname.replace(/\/$/, ''));
}

/** The library refuses these without the scope `openid`. */
const OPENID_PARAMETERS = ['acr_values', 'claims', 'claims_locales', 'id_token_hint', 'max_age', 'nonce'];

/** There is one scope too, whatever is asked for: the user chooses how much it allows. */
export function tidyParameters(query: string, publicUrl: string): string {
  const kept = [...new URLSearchParams(query)].filter(
    ([name, value]) =>
      name !== 'scope' &&
      !OPENID_PARAMETERS.includes(name) &&
      !(name === 'resource' && isOwnResource(value, publicUrl)),
  );
  return new URLSearchParams([...kept, ['scope', SCOPE]]).toString();
}

const isText = (value: unknown) => typeof value === 'string';
const isTextList = (value: unknown): value is string[] => Array.isArray(value) && value.every(isText);

/** RFC 7591 has a server ignore the metadata that it does not use, and lets it replace what it does not support. */
const FIELDS_USED = {
  client_name: isText,
  token_endpoint_auth_method: isText,
  redirect_uris: isTextList,
  response_types: isTextList,
  grant_types: isTextList,
};

type Registration = { redirect_uris?: string[]; grant_types?: string[]; application_type?: 'web' | 'native' };
type OAuthError = { error: string; error_description: string };

export function readRegistration(body: unknown): Registration | OAuthError {
  const refuse = (error_description: string) => ({ error: 'invalid_client_metadata', error_description });
  if (!isRecord(body)) return refuse(`the body must be a JSON object, at most ${MAX_JSON_DEPTH} levels deep`);

  const client: Registration = {};
  for (const [name, isValid] of Object.entries(FIELDS_USED)) {
    const value = body[name];
    // Some clients write a field that they have no value for as null, or as empty.
    if (value === undefined || value === null || value === '') continue;
    if (!isValid(value)) return refuse(`${name} must be ${isValid === isText ? 'a string' : 'a list of strings'}`);
    Object.assign(client, { [name]: value });
  }
  if (client.grant_types?.includes('authorization_code'))
    client.grant_types = client.grant_types.filter((type) => GRANT_TYPES.includes(type));
  // Clients rarely say whether they are native. `native` also rules out plain http to other hosts.
  return { ...client, application_type: client.redirect_uris?.every((uri) => /^https:/i.test(uri)) ? 'web' : 'native' };
}
