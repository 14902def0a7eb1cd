/** Spans reach no further, so that the output stays in step with the input. */
const WIDEST = 50;
const LONGEST_REPEATED = 40;

const spanOf = (attribute: string | undefined) => Math.max(1, Number.parseInt(attribute ?? '', 10) || 1);

/** Markdown has no merged cells. This repeats a cell in each row that it spans, and pads the columns. */
export class Grid {
  /** By column: what a cell above still fills, and for how many rows. */
  readonly #carried: { text: string; rows: number }[] = [];
  #column = 0;

  /** A cell, after those that reach down in front of it. */
  cell(text: string, { rowspan, colspan }: Record<string, string>): string {
    let row = '';
    while (this.#carried[this.#column]?.rows) row += this.#next();
    const rows = rowspan === '0' ? Infinity : spanOf(rowspan) - 1;
    const repeated = text.length > LONGEST_REPEATED ? '(as above)' : text;
    const width = Math.max(1, Math.min(spanOf(colspan), WIDEST - this.#column));
    for (let part = 0; part < width; part++, this.#column++) {
      row += `| ${part === 0 ? text : ''} `;
      if (this.#column < WIDEST) this.#carried[this.#column] = { text: part === 0 ? repeated : '', rows };
    }
    return row;
  }

  /** The cells that reach down behind the row's own. */
  endRow(): string {
    const last = this.#carried.findLastIndex(({ rows }) => rows > 0);
    let row = '';
    while (this.#column <= last) row += this.#next();
    this.#column = 0;
    return row;
  }

  #next(): string {
    const above = this.#carried[this.#column++];
    if (!above?.rows) return '|  ';
    above.rows--;
    return `| ${above.text} `;
  }
}
