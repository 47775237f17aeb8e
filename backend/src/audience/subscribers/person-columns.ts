import { nameInOrder } from '@domain/language/names';

/** The headings of a person's address and name, in lower case, without spaces or signs. */
export const ADDRESS_COLUMNS = {
  email:
    /^(your|subscriber|contact|customer|member)?(e?mail|email(address|adresse)|adresse(email|mail)|correo(electrónico)?|courriel|メール(アドレス)?|البريدالإلكتروني)$/,
  name: /^((full|display)?name|nom(complet)?|nombre|nome|名前|氏名|الاسم)$/,
  given: /^(first|given)name$|^(fname|vorname|prénom)$/,
  family: /^(last|family|sur)name$|^(lname|nachname|apellidos?|sobrenome)$/,
};

export const nameIn = (cell: (column: keyof typeof ADDRESS_COLUMNS) => string) =>
  cell('given') && cell('family') ? nameInOrder(cell('given'), cell('family')) : cell('name') || cell('given');
