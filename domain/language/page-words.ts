import { baseOf, type Language } from './languages';
import { page as ar } from './words/ar';
import { page as de } from './words/de';
import { page as en, type PageWords } from './words/en';
import { page as es } from './words/es';
import { page as fr } from './words/fr';
import { page as ja } from './words/ja';
import { page as pt } from './words/pt';

const WORDS: Record<Language, PageWords> = { en, de, es, fr, pt, ja, ar };

export const pageWords = (tag: string) => WORDS[baseOf(tag)];
