// What each student's page of feedback is called, so that a site's bulk upload gives it to them.
import { distinctNames, fileNameOf } from '../../../core/text/file-names.js'
import { fileLabelOf, type Graded } from '../reports/graded.js'
import type { Enrolled, SiteExport } from './site-export.js'

export interface Known {
  readonly site: SiteExport['site']
  readonly rows: ReadonlyMap<Graded, Enrolled>
}

/** `isForSite` is false where no site would take the page. */
export function feedbackNames(
  graded: readonly Graded[],
  gradebook: Known | undefined,
): readonly { file: string; isForSite: boolean }[] {
  const forSites = graded.map((one) => nameForSite(one, gradebook))
  const stems = distinctNames(graded.map((one, at) => forSites[at] ?? fileLabelOf(one).replaceAll('_', ' ')))
  return stems.map((stem, at) => ({ file: `${stem}.html`, isForSite: stem === forSites[at] }))
}

/** Both sites split a name at its underscores. Canvas takes the first two numbers for a student and a file of theirs. */
function nameForSite(one: Graded, gradebook: Known | undefined): string | undefined {
  const name = fileNameOf(one.name.replaceAll('_', ' '))
  if (one.isInDoubt) return undefined
  if (one.site === 'Canvas' && one.fileNumber !== undefined) {
    const student = /^\d+$/.test(name) || one.id?.startsWith('anon_') ? '' : `${name.replaceAll(' ', '')}_`
    return `${student}${one.id}_${one.fileNumber}_feedback`
  }
  const isFromMoodle = one.site === 'Moodle' && one.otherIds === undefined
  const participant = gradebook?.site === 'Moodle' ? gradebook.rows.get(one)?.ids[0] : isFromMoodle ? one.id : undefined
  return participant === undefined ? undefined : `${name}_${participant}_assignsubmission_file_feedback`
}
