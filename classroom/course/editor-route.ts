import { Hono } from 'hono'
import type { Lesson } from '../grading/lessons.js'
import type { Env, Routes } from '../site/app.js'

export const editorLessonRoutes = (_lessons: readonly Lesson[]): Routes => new Hono<Env>()
