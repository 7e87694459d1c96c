// Which students have the editor open just now.

interface Page {
  hangUp(): void
}

export class Attendance {
  private readonly pages = new Map<string, Set<Page>>()

  add(student: string, page: Page): void {
    this.pages.set(student, (this.pages.get(student) ?? new Set()).add(page))
  }

  remove(student: string, page: Page): void {
    const pages = this.pages.get(student)
    if (pages?.delete(page) === true && pages.size === 0) this.pages.delete(student)
  }

  async present(): Promise<ReadonlySet<string>> {
    return new Set(this.pages.keys())
  }

  /** Their pages connect again, and have to show who they are. */
  async putOut(student: string): Promise<void> {
    for (const page of this.pages.get(student) ?? []) page.hangUp()
  }
}
