import type { Tips } from './payments';

// What banking apps read from a QR code. The payer chooses the amount.

export const TIP_METHODS = ['pix', 'sepa', 'upi'] as const;
export type TipMethod = (typeof TIP_METHODS)[number];

/** Empty if the page does not take that method. */
export function tipCode(tips: Tips, method: TipMethod): string {
  const { name, pixKey, iban, upiId } = tips;
  if (method === 'pix') return pixKey && brCode(tips);
  // EPC069-12, version 2, which needs no BIC.
  if (method === 'sepa') return iban && ['BCD', '002', '1', 'SCT', '', name, iban].join('\n');
  return upiId && `upi://pay?pa=${upiId}&pn=${encodeURIComponent(name)}&cu=INR`;
}

export const asPixText = (text: string, max: number) =>
  text
    .normalize('NFKD')
    .replace(/[^ -~]/g, '')
    .slice(0, max)
    .trim();

/** A static BR Code, as Banco Central do Brasil specifies it. */
function brCode({ name, pixKey, city }: Tips): string {
  const field = (id: string, value: string) => id + String(value.length).padStart(2, '0') + value;
  const payload = [
    field('00', '01'),
    field('26', field('00', 'br.gov.bcb.pix') + field('01', pixKey)),
    field('52', '0000'),
    field('53', '986'),
    field('58', 'BR'),
    field('59', asPixText(name, 25)),
    field('60', asPixText(city, 15)),
    field('62', field('05', '***')),
    '6304',
  ].join('');
  return payload + crc16(payload).toString(16).toUpperCase().padStart(4, '0');
}

function crc16(text: string): number {
  let crc = 0xffff;
  for (const character of text) {
    crc ^= character.charCodeAt(0) << 8;
    for (let bit = 0; bit < 8; bit++) crc = ((crc << 1) ^ (crc & 0x8000 ? 0x1021 : 0)) & 0xffff;
  }
  return crc;
}
