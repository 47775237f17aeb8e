import { excerpt, type Phrase } from '@domain/import/notes';
import type { Questions } from '@domain/import/questions';
import { msg } from '@domain/messages/import.generated';
import type { Message } from '@domain/messages/message';
import { msg as ruleMsg } from '@domain/messages/rule.generated';
import { dictionaryOf, wordKey } from './column-names';

const MAX_WORDS_ASKED = 8;

/** "yes" and "no" depend on the column's header. "shown" and "hidden" do not. */
const WORDS = dictionaryOf({
  yes: `y yes true 1 on x ✓ ✔ ✅ ☑ ja j wahr oui vrai sí verdadero sim verdadeiro vero waar tak prawda ano igen kyllä evet
    да так истина 是 はい 예`,
  no: `n no false 0 off ✗ ✘ ❌ ☐ nein falsch non faux falso não nee onwaar nie fałsz ne nej nei nem ei hayır нет ні ложь
    否 いいえ 아니요`,
  shown: `visible active enabled published public live online show shown sichtbar aktiv veröffentlicht öffentlich actif
    publié activo publicado público ativo visível attivo pubblicato actief zichtbaar опубликовано 公開`,
  hidden: `hidden hide invisible inactive disabled unpublished private draft archived deleted offline paused unlisted expired
    versteckt ausgeblendet inaktiv entwurf privat archiviert masqué caché inactif brouillon privé oculto inactivo borrador
    privado rascunho inativo nascosto bozza verborgen скрыто черновик 非公開 下書き`,
});

export const meaningOf = (cell: string) => WORDS.get(wordKey(cell));

/** A cell of punctuation alone, such as "?", is not an empty one. */
const keyOf = (cell: string) => wordKey(cell) || cell.slice(0, 10);

const quote = (cell: string) => ruleMsg.quoted({ text: excerpt(cell) });

interface VisibilityColumn {
  id: string;
  name: Phrase;
  /** Whether a yes in it hides the link. */
  isInverted: boolean;
  cells: string[];
}

/** Gives the function that says whether a cell of this column hides its link, and why if that is not plain. */
export function visibilityIn(
  { id, name: column, isInverted, cells }: VisibilityColumn,
  questions: Questions,
): (cell: string) => { isHidden: boolean; remark?: Message } {
  const hides = (cell: string) => ['hidden', isInverted ? 'yes' : 'no'].includes(meaningOf(cell) ?? '');
  // Where only some rows are ticked, the empty ones are the others.
  const isEmptyHidden = !cells.some(hides);
  const isUnclear = (cell: string) => (cell ? !meaningOf(cell) : !isInverted);

  const unclear = new Map(cells.filter(isUnclear).map((cell) => [keyOf(cell), cell]));
  const answers = new Map(
    [...unclear].slice(0, MAX_WORDS_ASKED).map(([key, cell]) => {
      const text = cell ? msg.cellQuestion({ cell: quote(cell), column }) : msg.emptyCellQuestion({ column });
      const labels = { hide: msg.hideLink(), show: msg.showLink() };
      return [
        key,
        questions.ask({ id: `${id}:${key}`, text, examples: [] }, labels, cell || isEmptyHidden ? 'hide' : 'show'),
      ];
    }),
  );

  return (cell) => {
    if (!isUnclear(cell)) return { isHidden: hides(cell) };
    if (answers.get(keyOf(cell)) === 'show') return { isHidden: false };
    const remark = cell ? msg.hiddenByUnclearCell({ cell: quote(cell) }) : msg.hiddenByEmptyCell({ column });
    return { isHidden: true, remark };
  };
}
