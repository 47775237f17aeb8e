/** Numbers each distinct text, from 0. */
export class Dictionary<Text extends string> {
  readonly texts: Text[] = [];
  private readonly numbers = new Map<Text, number>();

  numberOf(text: Text): number {
    let number = this.numbers.get(text);
    if (number === undefined) this.numbers.set(text, (number = this.texts.push(text) - 1));
    return number;
  }
}
