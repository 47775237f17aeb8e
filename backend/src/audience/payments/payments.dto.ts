import { Offset, Optional, OptionalText, PageSize, Text, TextList } from '@backend/platform/http/validation';
import { msg } from '@domain/messages/audience.generated';
import { VisitorFormRequest } from '../forms/form.dto';

export class CheckoutRequest extends VisitorFormRequest {
  /** Like `12.50`, where the buyer may choose. A fixed price takes no notice of it. */
  @OptionalText() amount?: string;
}

/** Whatever is left out is removed. */
export class TipsRequest {
  /** The account holder. */
  @OptionalText() name?: string;
  @OptionalText() pixKey?: string;
  /** Pix needs it. */
  @OptionalText() city?: string;
  @OptionalText() iban?: string;
  @OptionalText() upiId?: string;
  /** Addresses at PayPal, Ko-fi and the like. */
  @Optional() @TextList(msg.mustBeAddresses) links?: string[];
}

export class StripeKeyRequest {
  /** A restricted key, which starts with `rk_`. */
  @Text() key!: string;
}

export class OrdersQuery {
  @Offset() offset?: string;
  /** From 1 to 200. The default is 50. */
  @PageSize() limit?: string;
}
