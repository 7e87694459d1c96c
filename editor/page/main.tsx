// The script of the editor's page.
import { render } from 'preact'
import { lessonTemplates } from '../course/templates.js'
import type { EditorSettings } from '../settings.js'
import { Workspace } from '../work/views/workspace.js'
import { Editor } from './editor.js'
import './editor.css'

const settings = JSON.parse(document.getElementById('settings')?.textContent ?? '') as EditorSettings

const root = document.getElementById('editor') as HTMLElement
root.replaceChildren()
render(
  <Workspace settings={settings} lessonsFor={(password) => lessonTemplates(settings, password)}>
    {(opened, menus) => <Editor key={opened.project.doc.guid} {...{ opened, settings, menus }} />}
  </Workspace>,
  root,
)
