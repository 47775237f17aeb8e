import { createPublicKey, type KeyObject, randomBytes, verify } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { base58 } from '@scure/base';
import { Settings } from '@backend/platform/settings';
import type { SignedMessage } from '@domain/api/auth';
import { msg } from '@domain/messages/account.generated';
import { invalid } from '@domain/refusal';
import type { ExternalIdentity } from '../credentials';
import { methodOff } from '../refusals';
import { signInExpired, TICKET_MINUTES, TicketKind, Tickets } from '../tickets';

/** Its token is the whole message, so that only a message that we wrote, for this site, is ever accepted. */
const MESSAGE = new TicketKind<{ address: string }>('solana');

/** Sign In With Solana: the wallet signs a message that names this site and a nonce. */
@Injectable()
export class Solana {
  constructor(
    private readonly tickets: Tickets,
    private readonly settings: Settings,
  ) {}

  async messageFor(chain: string, address: string, ip: string): Promise<string> {
    this.checkChain(chain);
    publicKeyOf(address);
    await this.tickets.admit(ip);
    const { publicUrl } = this.settings;
    const now = Date.now();
    const message = [
      `${new URL(publicUrl).host} wants you to sign in with your Solana account:`,
      address,
      '',
      'Prove to Linkfold that this wallet is yours. It costs nothing and moves nothing.',
      '',
      `URI: ${publicUrl}`,
      'Version: 1',
      `Nonce: ${randomBytes(16).toString('hex')}`,
      `Issued At: ${new Date(now).toISOString()}`,
      `Expiration Time: ${new Date(now + TICKET_MINUTES * 60_000).toISOString()}`,
    ].join('\n');
    return this.tickets.issue(MESSAGE, { address }, { token: message });
  }

  async check({ chain, message, signature }: SignedMessage): Promise<ExternalIdentity> {
    this.checkChain(chain);
    const { address } = (await this.tickets.redeem(MESSAGE, message)) ?? {};
    if (!address) throw signInExpired();
    if (!verify(null, Buffer.from(message), publicKeyOf(address), Buffer.from(signature, 'base64')))
      throw invalid('signature_invalid', msg.signatureInvalid());
    return { type: 'solana', key: address, label: address };
  }

  private checkChain(chain: string): void {
    if (chain.toLowerCase() !== 'solana') throw invalid('chain_unsupported', msg.chainUnsupported());
    if (!this.settings.solana) throw methodOff(msg.solanaOff());
  }
}

function publicKeyOf(address: string): KeyObject {
  const bytes = /^[1-9A-HJ-NP-Za-km-z]{32,44}$/.test(address) ? base58.decode(address) : undefined;
  if (bytes?.length !== 32) throw invalid('address_invalid', msg.walletInvalid());
  return createPublicKey({
    format: 'jwk',
    key: { kty: 'OKP', crv: 'Ed25519', x: Buffer.from(bytes).toString('base64url') },
  });
}
