// The shapes that classrooms/hosting/console.py sends, and the commands that classrooms/hosting/commands.py takes.

/**
 * @typedef {object} Session
 * @property {"lobby" | "playing" | "closed"} status
 * @property {number | null} bell
 * @property {number | null} paused_at
 * @property {boolean} outage
 * @property {"" | "after_deal" | "now" | "keep"} ending
 * @property {"choice" | "on" | "off"} sound
 * @property {boolean} ideas whether “Need an idea?” is offered
 * @property {Student[]} students
 * @property {{claim: number, student: number, reason: string}[]} requests
 * @property {{locked: boolean, removed: number[]}} door
 * @property {HarmFlag[]} harm_flags
 * @property {Table[]} tables
 * @property {Table[]} practices those with a notice
 * @property {number} fewest how many must join before the start
 * @property {boolean} teaches false for a substitute
 */

/** @typedef {{id: number, student: number | null, name: string, text: string, where: string}} HarmFlag */

/**
 * @typedef {object} Student
 * @property {number} id
 * @property {string} name
 * @property {"absent" | "connected" | "silent" | "sat_out"} status
 * @property {number | null} silent_since
 * @property {number | null} table the id of the table where the student sits now
 * @property {number[]} avoid the ids of the tables that seat someone whom the student is kept apart from
 */

/**
 * @typedef {object} Table
 * @property {number} id
 * @property {number} number
 * @property {(number | null)[]} students by seat
 * @property {Record<number, string>} computers their names, by seat
 * @property {boolean} paused apart from the rest of the class
 * @property {number[]} allowable the notices whose blocked word can be allowed
 * @property {TeacherView} view
 */

/**
 * @typedef {object} TeacherView
 * @property {TableView} table
 * @property {number[]} scores
 * @property {number[]} waiting_for
 * @property {Notice[]} notices
 * @property {number[]} left_out
 * @property {number} clock_from
 */

/**
 * @typedef {object} TableView
 * @property {string} game
 * @property {number} step
 * @property {string} phase
 * @property {number} deal
 * @property {"paused" | "table_paused" | "too_few" | null} frozen
 * @property {("playing" | "waiting" | "away" | "closed")[]} seats
 * @property {number[]} leaders
 * @property {number} top_score
 * @property {{seat: number, about: number, text: string} | null} vote
 * @property {any} play the game's own part
 */

/**
 * @typedef {object} Notice
 * @property {number} seq
 * @property {"unsuitable" | "classmate" | "flag" | "objection"} kind
 * @property {number} seat
 * @property {string} text
 * @property {number} about
 * @property {number | null} raised_by
 * @property {boolean} hidden its text is left out while the table must remember it
 */

/** @typedef {{type: string, [field: string]: unknown}} Command */
/** @typedef {{label: string, command: Command | Command[]}} Answer */

/** Who sits at a table, by seat. @param {Session} session @param {Table} table */
export function occupants(session, table) {
  return table.students.map((id) => session.students.find((student) => student.id === id));
}

/** @param {Session} session @param {Table} table @param {number} seat */
export function seatName(session, table, seat) {
  return table.computers[seat] ? `${table.computers[seat]} (computer)` : nameOf(occupants(session, table)[seat]);
}

/** @param {Student | undefined} student */
export function nameOf(student) {
  return student?.name ?? "A former student";
}
