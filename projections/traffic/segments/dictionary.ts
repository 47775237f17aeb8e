/** Numbers each distinct text, from 0. */
export class Dictionary<Text extends string> {
  readonly texts: Text[] = [];
  /** Of all its texts together. */
  length = 0;
  private readonly numbers = new Map<Text, number>();
  private readonly ofLists = new WeakMap<Text[], Int32Array>();
  private list?: Text[];
  private ofList: Int32Array = new Int32Array();

  numberOf(text: Text): number {
    let number = this.numbers.get(text);
    if (number !== undefined) return number;
    this.length += text.length;
    this.numbers.set(text, (number = this.texts.push(text) - 1));
    return number;
  }

  /** The same for one of a list's texts, which is looked up only once however often it is asked for. */
  numberAt(list: Text[], index: number): number {
    if (list !== this.list) {
      this.list = list;
      this.ofList = this.ofLists.get(list) ?? new Int32Array(list.length).fill(-1);
      this.ofLists.set(list, this.ofList);
    }
    if (this.ofList[index] === -1) this.ofList[index] = this.numberOf(list[index]!);
    return this.ofList[index]!;
  }
}
