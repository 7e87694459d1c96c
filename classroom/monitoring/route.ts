import { Hono } from 'hono'
import type { Env, Routes } from '../site/app.js'
import type { Metrics } from './metrics.js'

/** `trouble` gives why the server should be sent nobody just now, if there is a reason. */
export const monitoringRoutes = ({ registry }: Metrics, trouble: () => string | undefined): Routes =>
  new Hono<Env>()
    .get('/_teachpack/health', (c) => {
      const reason = trouble()
      return c.json({ ok: reason === undefined, reason }, reason === undefined ? 200 : 503)
    })
    .get('/_teachpack/metrics', async (c) =>
      c.body(await registry.metrics(), 200, { 'content-type': registry.contentType }),
    )
