import { msg } from '../messages/rule.generated';
import { parseText } from '../text';

export interface IdentityView {
  id: string;
  type: 'email' | 'phone' | 'sso' | 'solana';
  /** The address, number or wallet, or whom the provider knows. */
  label: string;
  /** Only for `sso`, and only while the installation has that provider. */
  provider?: string;
}

export interface PasskeyView {
  id: string;
  name: string;
  createdAt: string;
  lastUsedAt: string | null;
}

export interface FactorView {
  id: string;
  type: 'totp';
  recoveryCodesLeft: number;
}

export interface NewFactor {
  id: string;
  /** Base32, for typing into the app. */
  secret: string;
  /** An otpauth address, for a QR code. */
  uri: string;
}

/** How an account can sign in. */
export interface Security {
  hasPassword: boolean;
  identities: IdentityView[];
  passkeys: PasskeyView[];
  factors: FactorView[];
}

export interface DeviceView {
  id: string;
  /** Like "Safari on iOS". */
  name: string;
  isCurrent: boolean;
  lastActiveAt: string;
}

export const parsePasskeyName = (input: string) =>
  parseText(input, { label: msg.labelName(), code: 'passkey_name', max: 50, required: true });

export interface RecoveryCodes {
  /** Each works once. They are given only now. */
  recoveryCodes: string[];
}
