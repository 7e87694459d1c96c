import { Attendance } from '../students/attendance.js'
import type { Peers } from './peers.js'
import { offer, type Service } from './service.js'

/** Who has the editor open, on any server. */
export class SharedAttendance extends Attendance {
  private readonly servers: Service<{ present(): Promise<string[]>; putOut(student: string): Promise<void> }>

  constructor(peers: Peers) {
    super()
    this.servers = offer(peers, 'attendance', {
      present: async () => [...(await super.present())],
      putOut: (student: string) => super.putOut(student),
    })
  }

  override async present(): Promise<ReadonlySet<string>> {
    return new Set([...(await super.present()), ...(await this.servers.askOthers((other) => other.present())).flat()])
  }

  override async putOut(student: string): Promise<void> {
    await Promise.all([super.putOut(student), this.servers.askOthers((other) => other.putOut(student))])
  }
}
