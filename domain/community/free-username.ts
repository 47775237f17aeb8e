import { MAX_USERNAME_LENGTH } from '../page/profile';

/** The nearest that a username can come to any text: `Zoë Müller-Lee` gives `Zoe_Muller_Lee`. */
export const usernameLike = (text: string) =>
  text
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(/\W+/g, '_')
    .slice(0, MAX_USERNAME_LENGTH)
    .replace(/^_+|_+$/g, '') || 'member';

/** The name itself, or else with the lowest number from 2 that makes it free. */
export async function firstFree(name: string, isFree: (name: string) => Promise<boolean>): Promise<string> {
  for (let number = 1; ; number++) {
    const suffix = number > 1 ? `_${number}` : '';
    const candidate = name.slice(0, MAX_USERNAME_LENGTH - suffix.length) + suffix;
    if (await isFree(candidate)) return candidate;
  }
}
