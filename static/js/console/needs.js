// What needs the teacher, most pressing first, each with its answers.

import { atTable, takeBack } from "./commands.js";
import { doorNeeds } from "./door.js";
import { nameOf, occupants, seatName } from "./frames.js";
import { playsNames } from "./games.js";
import { playerNeeds } from "./player-needs.js";
import { listed } from "./wording.js";

/** @import { Answer, Notice, Session, Table } from "./frames.js" */

/**
 * @typedef {object} Need
 * @property {string} key
 * @property {string} subject
 * @property {string} text
 * @property {string} [secret] about one child, so shown only when clicked
 * @property {{key: number, text: string, answers: Answer[]}[]} [items] more of the secret, each with answers of its own
 * @property {Answer[]} answers
 */

const PRACTICE = "In practice:";
const MOST_FLAGS_A_CARD = 10; // the rest take their place once these are acknowledged

/** @param {Session} session @param {Table[]} stalled @returns {Need[]} */
export function needsOf(session, stalled) {
  return [...harmFlags(session), ...needsOfPlay(session, stalled)];
}

/** One card a student, worded so that a projector gives nothing away. @param {Session} session @returns {Need[]} */
function harmFlags({ harm_flags: flags, teaches }) {
  const advice = teaches ? "" : " Tell the school office or counselor today. It also stays for the teacher.";
  const label = teaches ? "Acknowledge" : "I will tell the office";
  return [...new Set(flags.map(({ student }) => student))].map((student) => {
    const own = flags.filter((flag) => flag.student === student).slice(0, MOST_FLAGS_A_CARD);
    const typed = listed(own.map(({ text, where }) => `“${text}” ${where}`));
    return {
      key: `harm ${student}`,
      subject: "For you alone:",
      text: "open this away from the projector",
      secret: `${own[0].name} typed ${typed}. It may signal harm.${advice}`,
      answers: [{ label, command: { type: "acknowledge", flags: own.map(({ id }) => id) } }],
    };
  });
}

/** @param {Session} session @param {Table[]} stalled @returns {Need[]} */
function needsOfPlay(session, stalled) {
  const notices = [...session.tables, ...session.practices].flatMap((table) => [
    ...table.view.notices.filter((each) => !isBlocked(each)).map((each) => notice(session, table, each)),
    ...blocked(session, table),
  ]);
  if (session.status === "closed") return notices;
  const requests = doorNeeds(session);
  if (session.status === "lobby") return [...requests, ...notices.filter(({ subject }) => subject === PRACTICE)];
  if (session.outage) return [OUTAGE, ...requests, ...notices];
  return [
    ...requests,
    ...session.tables.flatMap(vote),
    ...notices,
    ...playerNeeds(session, stalled),
  ];
}

/** @type {Need} */
const OUTAGE = {
  key: "outage",
  subject: "Many students lost the connection,",
  text: "so everyone is paused. Play goes on by itself when they are back.",
  answers: [{ label: "Resume anyway", command: { type: "resume" } }],
};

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
  const heading = { key: `notice ${table.id} ${seq}`, subject: subjectOf(table) };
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
  const secret = `${nameOf(seated[raisedBy ?? -1])} flagged ${quoted}, played by ${seatName(session, table, seat)}.`;
  return { ...heading, text: `a ${thing} was flagged`, secret, answers: keepOrTakeBack };
}

/** A practice table has no number. @param {Table} table */
function subjectOf({ number }) {
  return number ? `Table ${number}:` : PRACTICE;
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
  const items = attempts.map(({ seq, kind, seat, text }) => ({
    key: seq,
    text: `${nameOf(seated[seat])} typed “${text}”${kind === "classmate" ? ", a classmate’s name" : ""}.`,
    answers: table.allowable.includes(seq)
      ? [{ label: "Allow this word", command: { type: "allow_word", table: table.id, notice: seq } }]
      : [],
  }));
  return [
    {
      key: `blocked ${table.id}`,
      subject: subjectOf(table),
      text: attempts.length > 1 ? `${attempts.length} ${thing}s were blocked` : `a ${thing} was blocked`,
      secret: `Nobody else saw this.${table.allowable.length ? " A word that you allow stays allowed in this classroom." : ""}`,
      items,
      answers: [{ label: "Dismiss", command: attempts.map(({ seq }) => atTable(table, { type: "dismiss", notice: seq })) }],
    },
  ];
}
