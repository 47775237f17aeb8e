import { providerFor } from '@domain/api/auth';
import { isIssuedBy, needsUserInfo, verifiedEmail, withUserInfo } from './claims';

const email = 'mira@example.com';

test.each([
  [{ email_verified: true }, email],
  [{ email_verified: 'true' }, email],
  [{ xms_edov: true }, email],
  [{ xms_edov: '1' }, email],
  [{ xms_edov: false }, undefined],
  [{ email_verified: false, xms_edov: true }, undefined],
  [{ email_verified: 'false' }, undefined],
  [{}, undefined],
])('an address with %j counts as %s, and always from a trusted provider', (claims, verified) => {
  expect(verifiedEmail({ email, ...claims }, { trustsEmail: false })).toBe(verified);
  expect(verifiedEmail({ email, ...claims }, { trustsEmail: true })).toBe(email);
});

test.each([
  [{}, { email, email_verified: true }, email],
  [{ email }, { email, email_verified: true }, email],
  [{ email }, { email }, undefined],
  [{ email: 'other@example.com' }, { email, email_verified: true }, email],
  [{ email }, { email_verified: true }, undefined],
  [{ email_verified: true }, { email }, undefined],
])('the ID token %j and UserInfo %j give %s', (idToken, userInfo, verified) => {
  expect(needsUserInfo(idToken)).toBe(true);
  expect(verifiedEmail(withUserInfo(idToken, userInfo), { trustsEmail: false })).toBe(verified);
});

test("Entra's shared issuer takes a token from its own tenant alone", () => {
  const at = (tenant) => `https://login.example/${tenant}/v2.0`;
  expect(isIssuedBy(at('{tenantid}'), { iss: at('one'), tid: 'one' })).toBe(true);
  expect(isIssuedBy(at('{tenantid}'), { iss: at('one'), tid: 'two' })).toBe(false);
  expect(isIssuedBy(at('{tenantid}'), { iss: at('one') })).toBe(false);
  expect(isIssuedBy(at('one'), { iss: at('two'), tid: 'two' })).toBe(false);
});

test("a provider's domain matches in either spelling, and no longer name", () => {
  const providers = [{ id: 'work', name: 'Work', domains: ['bücher.example'] }];
  const addresses = ['a@XN--bcher-kva.example', 'a@bücher.example', 'a@shop.bücher.example', 'bücher.example'];
  expect(addresses.map((address) => providerFor(address, providers)?.id)).toEqual([
    'work',
    'work',
    undefined,
    undefined,
  ]);
});
