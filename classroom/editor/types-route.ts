import { Hono } from 'hono'
import type { Env, Routes } from '../site/app.js'

export const typesRoutes = (): Routes => new Hono<Env>()
