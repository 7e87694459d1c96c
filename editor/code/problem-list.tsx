// What is wrong, under the code. Each problem leads to its line.
import type { VNode } from 'preact'
import { describeProblem, type Problem } from '../../compile/problem.js'
import type { Place } from '../../core/program/place.js'
import { PlaceLink } from '../workbench/failure-view.js'
import type { Workbench } from '../workbench/workbench.js'
import { isAdvice } from './marks.js'

export function ProblemList({ bench }: { readonly bench: Workbench }): VNode | null {
  const all = bench.allProblems.value
  const problems = [...all.filter((problem) => !isAdvice(problem)), ...all.filter(isAdvice)]
  if (problems.length === 0) return null
  const old = [...bench.problems.value].flatMap(([source, found]) => (bench.isOutOfDate(source) ? found : []))
  const link = (place: Place | undefined): VNode | undefined => place && <PlaceLink bench={bench} place={place} />
  return (
    <ul class="problems" aria-label="Problems">
      {problems.map((problem, at) => (
        <li key={at} class={isAdvice(problem) ? 'advice' : 'fault'}>
          {link(problem.place)}
          {withoutPlaces(problem)}
          {old.includes(problem) && (
            <div class="dim">That was before your last change. Press Run to see if it is mended.</div>
          )}
          {problem.also && (
            <div>
              {problem.also.message} {link(problem.also.place)}
            </div>
          )}
        </li>
      ))}
    </ul>
  )
}

const withoutPlaces = (problem: Problem): string => describeProblem({ ...problem, place: undefined, also: undefined })
