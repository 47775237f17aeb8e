import { Injectable } from '@nestjs/common';
import { Secrets, sign, unsign } from '@backend/platform/secrets';
import { Settings } from '@backend/platform/settings';
import { DAY_MS } from '@domain/traffic/period';

type Action = 'confirm' | 'unsubscribe' | 'file' | 'picture' | 'order';

export const FILE_LINK_DAYS = 7;

/** The links that only one fan or buyer is given. */
@Injectable()
export class SignedLinks {
  constructor(
    private readonly secrets: Secrets,
    private readonly settings: Settings,
  ) {}

  to(action: Action, ...values: (string | undefined)[]): string {
    const token = sign(this.secrets.subscriber + action, values.filter(Boolean).join('~'));
    return `${this.settings.publicUrl}/${action === 'order' ? '' : 'list/'}${action}/${token}`;
  }

  /** It names the page too, so that it still holds once the subscriber's record is gone. */
  toUnsubscribe(subscriberId: string, pageId: string): string {
    return this.to('unsubscribe', subscriberId, pageId);
  }

  toFile(fileId: string): string {
    return this.to('file', fileId, (Date.now() + FILE_LINK_DAYS * DAY_MS).toString(36));
  }

  /** Empty if the token is not ours. */
  valuesIn(action: Action, token: string): string[] {
    return unsign(this.secrets.subscriber + action, token)?.split('~') ?? [];
  }

  /** Undefined once the link has expired. */
  fileIn(token: string): string | undefined {
    const [fileId, until = ''] = this.valuesIn('file', token);
    return Date.now() < parseInt(until, 36) ? fileId : undefined;
  }
}
