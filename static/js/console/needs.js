// What needs the teacher, most pressing first, each with its answers.

import { atTable, sitOutOrIn, skip, takeBack } from "./commands.js";
import { nameOf, occupants } from "./frames.js";
import { glanceAt, playsNames } from "./games.js";
import { listed } from "./wording.js";

/** @import { Answer, Notice, Session, Student, Table } from "./frames.js" */

/**
 * @typedef {object} Need
 * @property {string} key
 * @property {string} subject
 * @property {string} text
 * @property {string} [secret] about one child, so shown only when clicked
 * @property {Answer[]} answers
 */

const MOST_SILENCES_LISTED = 3;
const MOST_FLAGS_A_CARD = 10; // the rest take their place once these are acknowledged

/** @param {Session} session @param {Table[]} stalled @returns {Need[]} */
export function needsOf(session, stalled) {
  return [...harmFlags(session), ...needsOfPlay(session, stalled)];
}

/** One card a student, worded so that a projector gives nothing away. @param {Session} session @returns {Need[]} */
function harmFlags({ harm_flags: flags }) {
  return [...new Set(flags.map(({ student }) => student))].map((student) => {
    const own = flags.filter((flag) => flag.student === student).slice(0, MOST_FLAGS_A_CARD);
    return {
      key: `harm ${student}`,
      subject: "For you alone:",
      text: "open this away from the projector",
      secret: `${own[0].name} typed ${listed(own.map(({ text, where }) => `“${text}” ${where}`))}. It may signal harm.`,
      answers: [{ label: "Acknowledge", command: { type: "acknowledge", flags: own.map(({ id }) => id) } }],
    };
  });
}

/** @param {Session} session @param {Table[]} stalled @returns {Need[]} */
function needsOfPlay(session, stalled) {
  const notices = session.tables.flatMap((table) => [
    ...table.view.notices.filter((each) => !isBlocked(each)).map((each) => notice(session, table, each)),
    ...blocked(session, table),
  ]);
  if (session.status === "closed") return notices;
  const requests = session.requests.map(({ claim, student }) => request(session, claim, student));
  if (session.status === "lobby") return requests;
  if (session.outage) return [OUTAGE, ...requests, ...notices];
  return [
    ...requests,
    ...session.tables.flatMap(vote),
    ...notices,
    ...session.tables.flatMap((table) => tooFew(session, table)),
    ...silences(session),
    ...waitingForSeat(session),
    ...stalled.map((table) => stall(session, table)),
  ];
}

/** @type {Need} */
const OUTAGE = {
  key: "outage",
  subject: "Many students lost the connection,",
  text: "so everyone is paused. Play goes on by itself when they are back.",
  answers: [{ label: "Resume anyway", command: { type: "resume" } }],
};

/** @param {Session} session @param {number} claim @param {number} studentId @returns {Need} */
function request(session, claim, studentId) {
  const student = session.students.find(({ id }) => id === studentId);
  const first = student?.status === "connected" ? "still" : "not";
  return {
    key: `request ${claim}`,
    subject: nameOf(student),
    text: `is asking to join from another browser. The first is ${first} connected.`,
    answers: [
      { label: "Let in", command: { type: "admit", claim, allow: true } },
      { label: "Refuse", command: { type: "admit", claim, allow: false } },
    ],
  };
}

/** @param {Table} table @returns {Need[]} */
function vote(table) {
  const { vote, step } = table.view.table;
  if (!vote) return [];
  const answers = [true, false].map((stands) => ({
    label: stands ? "Allow" : "Reject",
    command: atTable(table, { type: "settle", step, stands }),
  }));
  const subject = `Table ${table.number} is voting`;
  return [{ key: `vote ${table.id} ${vote.about}`, subject, text: `on “${vote.text}”`, answers }];
}

/** @param {Session} session @param {Table} table @param {Notice} notice @returns {Need} */
function notice(session, table, { seq, kind, seat, text, about, raised_by: raisedBy, hidden }) {
  const seated = occupants(session, table);
  const names = playsNames(table.view.table);
  const thing = names ? "name" : "word";
  const quoted = hidden ? "a word in the hidden story" : `“${text}”`;
  const heading = { key: `notice ${table.id} ${seq}`, subject: `Table ${table.number}:` };
  const dismiss = atTable(table, { type: "dismiss", notice: seq });
  const keepOrTakeBack = [
    { label: "Allow", command: dismiss },
    { label: "Take back", command: takeBack(table, about) },
  ];
  if (kind === "objection" && names) {
    const answers = [true, false].map((celebrity) => ({
      label: celebrity ? "Yes" : "No",
      command: { type: "rule_on_name", table: table.id, about, celebrity },
    }));
    return { ...heading, text: `is ${quoted} a celebrity? Your answer corrects the record.`, answers };
  }
  if (kind === "objection") return { ...heading, text: `does ${quoted} fit?`, answers: keepOrTakeBack };
  const secret = `${nameOf(seated[raisedBy ?? -1])} flagged ${quoted}, played by ${nameOf(seated[seat])}.`;
  return { ...heading, text: `a ${thing} was flagged`, secret, answers: keepOrTakeBack };
}

/** @param {Notice} notice */
function isBlocked({ kind }) {
  return kind === "unsuitable" || kind === "classmate";
}

/**
 * One card a table, so that a child who keeps trying cannot fill the screen.
 * @param {Session} session @param {Table} table @returns {Need[]}
 */
function blocked(session, table) {
  const attempts = table.view.notices.filter(isBlocked);
  if (!attempts.length) return [];
  const seated = occupants(session, table);
  const thing = playsNames(table.view.table) ? "name" : "word";
  const typed = attempts.map(
    ({ kind, seat, text }) => `${nameOf(seated[seat])} typed “${text}”${kind === "classmate" ? ", a classmate’s name" : ""}.`,
  );
  return [
    {
      key: `blocked ${table.id}`,
      subject: `Table ${table.number}:`,
      text: attempts.length > 1 ? `${attempts.length} ${thing}s were blocked` : `a ${thing} was blocked`,
      secret: `${typed.join(" ")} Nobody else saw this.`,
      answers: [{ label: "Dismiss", command: attempts.map(({ seq }) => atTable(table, { type: "dismiss", notice: seq })) }],
    },
  ];
}

/** @param {Session} session @param {Table} table @returns {Need[]} */
function tooFew(session, table) {
  const { frozen, phase } = table.view.table;
  if (frozen !== "too_few" || phase === "over") return [];
  const satOut = session.students.filter(({ id, status }) => status === "sat_out" && table.students.includes(id));
  const answers = satOut.map((student) => ({ ...sitOutOrIn(student), label: `Bring back ${student.name}` }));
  const text = "until it has two players again.";
  return [{ key: `too few ${table.id}`, subject: `Table ${table.number} is paused`, text, answers }];
}

/** @param {Session} session @returns {Need[]} */
function silences(session) {
  const playing = session.tables.filter(({ view }) => view.table.phase !== "over").flatMap((table) => table.students);
  const silent = session.students.filter(({ id, status }) => status === "silent" && playing.includes(id));
  if (silent.length > MOST_SILENCES_LISTED) {
    const [subject, secret] = [`${silent.length} students`, listed(silent.map(nameOf))];
    /** @type {Answer[]} */
    const answers = session.paused_at ? [] : [{ label: "Pause everyone", command: { type: "pause" } }];
    return [{ key: "silent", subject, text: "lost the connection", secret, answers }];
  }
  return silent.map((student) => aboutStudent(student, "lost the connection"));
}

/** @param {Session} session */
function waitingForSeat(session) {
  const waiting = session.students.filter(({ status, seated }) => status === "connected" && !seated);
  // Two or more get a table of their own in a moment.
  if (waiting.length !== 1 || session.ending) return [];
  return [aboutStudent(waiting[0], "is waiting for a seat. A new table opens when one more student joins.")];
}

/** @param {Student} student @param {string} text @returns {Need} */
function aboutStudent(student, text) {
  return { key: `student ${student.id}`, subject: student.name, text, answers: [sitOutOrIn(student)] };
}

/** @param {Session} session @param {Table} table @returns {Need} */
function stall(session, table) {
  const seated = occupants(session, table);
  const awaited = table.view.waiting_for;
  const label = awaited.length ? "Skip" : glanceAt(table.view.table).moveOn;
  return {
    key: `stall ${table.id}`,
    subject: `Table ${table.number}`,
    text: "has not moved for a while",
    secret: awaited.length ? `It is waiting for ${listed(awaited.map((seat) => nameOf(seated[seat])))}.` : "",
    answers: [{ label, command: skip(table, awaited.length === 1 ? awaited[0] : null) }],
  };
}
