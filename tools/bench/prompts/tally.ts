/** Counts passes under each measure's name, and keeps what failed. */
export class Tally {
  private readonly measures = new Map<string, { total: number; counted: number; notes: string[] }>();

  /** `note` is kept when it is given. */
  add(measure: string, counts: boolean, note?: string): void {
    const tally = this.measures.get(measure) ?? { total: 0, counted: 0, notes: [] };
    tally.total++;
    tally.counted += Number(counts);
    if (note) tally.notes.push(note);
    this.measures.set(measure, tally);
  }

  /** Adds a pass or, with its `note`, a miss. */
  judge(measure: string, passed: boolean, note: string): void {
    this.add(measure, passed, passed ? undefined : note);
  }

  print(withNotes: boolean): void {
    for (const [measure, { total, counted, notes }] of this.measures) {
      console.log(`${measure}: ${counted} of ${total} (${((100 * counted) / total).toFixed(1)}%)`);
      if (withNotes) for (const note of notes) console.log(`    ${note}`);
    }
  }
}
