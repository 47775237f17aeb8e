import { nameInOrder } from '@domain/language/names';

/** The headings of a person's address and name, in lower case, without spaces or signs. */
export const ADDRESS_COLUMNS = {
  email:
    /^(your|subscriber|contact|customer|member)?(e?mail|email(address|adresse)|adresse(email|mail)|correo(electrónico)?|courriel|メール(アドレス)?|البريدالإلكتروني)$/,
  name: /^((full|display)?name|nom(complet)?|nombre|nome|名前|氏名|الاسم)$/,
  given: /^(first|given)name$|^(fname|vorname|pr[ée]nom)$/,
  family: /^(last|family|sur)name$|^(lname|nachname|familienname|nomdefamille|apellidos?|sobrenome)$/,
  /** A given name beside which `Name` or `Nom` is the family name. Beside `First Name`, it is the full one. */
  givenBesideName: /^(vorname|pr[ée]nom)$/,
};

export function nameIn(cell: (column: keyof typeof ADDRESS_COLUMNS) => string): string {
  const [name, given, family] = [cell('name'), cell('given'), cell('family')];
  const lacks = (half: string) => name && half && !spaced(name).includes(spaced(half));
  if (given && family) return nameInOrder(given, family);
  if (lacks(cell('givenBesideName'))) return nameInOrder(given, name);
  return lacks(family) ? nameInOrder(name, family) : name || given;
}

/** With a space around each word, or each letter of a script such as Han, which joins its names. */
const spaced = (name: string) =>
  ` ${
    name
      .toLowerCase()
      .match(/\p{LC}+|\p{L}/gu)
      ?.join(' ') ?? ''
  } `;
