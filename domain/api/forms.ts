/** People leave the field of this name empty, as they cannot see it. */
export const JUNK_TRAP = 'homepage';

export interface FormAnswer {
  /** The sentence to show, in the page's language. */
  message: string;
  /** To offer with it. A tap on one that has an `id` is a click. */
  links?: { id?: string; label: string; url: string }[];
  /** Where the visitor goes on to. */
  redirect?: string;
}
