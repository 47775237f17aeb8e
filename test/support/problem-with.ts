import { refusalFrom } from '@domain/refusal';

/** Why a rule refuses, in English. */
export const problemWith = (parse) => refusalFrom(parse)?.message;
