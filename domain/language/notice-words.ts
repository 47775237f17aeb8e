import { baseOf, type Language } from './languages';
import { notices as ar } from './words/ar';
import { notices as de } from './words/de';
import { notices as en, type NoticeWords } from './words/en';
import { notices as es } from './words/es';
import { notices as fr } from './words/fr';
import { notices as ja } from './words/ja';
import { notices as pt } from './words/pt';

const WORDS: Record<Language, NoticeWords> = { en, de, es, fr, pt, ja, ar };

export const noticeWords = (tag: string) => WORDS[baseOf(tag)];
