import { problemWithName, tidyName } from '../../../../core/text/names.js'
import { make } from '../../../../world/browser/dom.js'
import { recall, remember } from '../../../../world/browser/storage.js'
import { queryWithout, showAddress } from './address.js'

/** Who is playing. The join page stores the same two things. */
export interface Visitor {
  readonly name?: string
  readonly password?: string
}

export function knownVisitor(): Visitor {
  const name =
    tidyName(new URLSearchParams(location.search).get('name') ?? '') || tidyName(recall('localStorage', 'name') ?? '')
  return { name: name || undefined, password: recall('localStorage', 'password') || undefined }
}

export interface Question {
  readonly title: string
  readonly nameLength: number
  readonly asksName: boolean
  readonly asksPassword: boolean
  /** Why the last answer would not do. */
  readonly problem?: string
}

/** Fills `element` with a form, and gives the visitor once it has been answered. */
export function askVisitor(element: HTMLElement, known: Visitor, question: Question): Promise<Visitor> {
  const name = make('input', { name: 'name', required: true, value: known.name ?? '' })
  const password = make('input', { name: 'password', type: 'password', required: true })
  const form = make('form', { className: 'sign-in' }, make('h1', {}, question.title))
  const problem = form.appendChild(make('p', { role: 'alert' }, question.problem ?? ''))
  if (question.asksName) form.append(make('label', {}, 'Your name', name))
  if (question.asksPassword) form.append(make('label', {}, 'Class password', password))
  form.append(make('button', { className: 'primary' }, 'Play'))
  element.replaceChildren(form)
  form.querySelector('input')?.focus()

  return new Promise((resolve) =>
    form.addEventListener('submit', (event) => {
      event.preventDefault()
      name.value = tidyName(name.value)
      problem.textContent = (question.asksName && problemWithName(name.value, question.nameLength)) || ''
      if (!form.reportValidity() || problem.textContent !== '') return
      const visitor = {
        name: question.asksName ? name.value : known.name,
        password: question.asksPassword ? password.value : known.password,
      }
      if (question.asksName) remember('localStorage', 'name', visitor.name)
      if (question.asksName) showAddress(location.pathname, queryWithout('name'))
      if (question.asksPassword) remember('localStorage', 'password', visitor.password)
      form.remove()
      resolve(visitor)
    }),
  )
}
