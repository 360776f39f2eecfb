/**
 * A way to make each command write something. Steps and commands are expressions that run in the GM's
 * page, with the names that `Stage.run` gives them.
 */

export interface Scenario {
  command: string;
  /** Run once, on the actor that is then copied. */
  given?: string[];
  /** Run on each copy, for what lies outside the actor. */
  each?: string[];
}

export const typeOf = ({ command }: Scenario) => /type: "(.+?)"/.exec(command)?.[1];

const MEDITATE = `{ type: "meditate", ability: "intelligence" }`;
const LEARN = `{ type: "learn", script: held("Script: Thimble Spark") }`;
const UNDO = `{ type: "undo" }`;
const ENTRANCED = [`give("Script: Thimble Spark")`, `act(${MEDITATE})`];

const SCRIBE = [
  { name: "Quill Work", type: "Spell", system: { casperObjectId: "346", rarity: 1, level: 1, school: "MM" } },
  { name: "Blank", type: "Item", system: { casperObjectId: "I.262.0", quantity: 1 } },
];

export const FIRST_SPELL: Scenario = { command: LEARN, given: ENTRANCED };

// biome-ignore format: a table
const newera: Scenario[] = [
  FIRST_SPELL,
  { command: MEDITATE },
  { command: `{ type: "wait-and-meditate", ability: "intelligence" }`, given: [`act({ type: "correct", waitSeconds: 600 })`] },
  { command: `{ type: "run-plan", scripts: [held("Script: Thimble Spark")] }`, given: ENTRANCED },
  { command: `{ type: "transcribe", spell: api.spellKey(actor.itemTypes.Spell[0]) }`, given: [...ENTRANCED, `act(${LEARN})`, `actor.createEmbeddedDocuments("Item", ${JSON.stringify(SCRIBE)})`] },
  { command: `{ type: "interrupt", record: lastRecord(), after: 60 }`, given: ENTRANCED, each: [`act(${LEARN})`] },
  { command: `{ type: "wake" }`, given: ENTRANCED },
  { command: `{ type: "break-trance" }`, given: ENTRANCED },
  { command: `{ type: "enter-combat" }`, given: ENTRANCED },
  { command: `{ type: "pass-time", seconds: 600 }`, given: ENTRANCED },
  { command: `{ type: "rest", seconds: 28800 }`, given: ENTRANCED },
  { command: `{ type: "shift-time", seconds: -600 }`, given: ENTRANCED },
  { command: `{ type: "unlock" }`, given: [`give("Thimble Spark")`] },
  { command: `{ type: "first-cast" }`, given: [`house("unlockOn", "casting")`, ...ENTRANCED, `act(${LEARN})`] },
  { command: `{ type: "raise-caster-level" }`, given: [...ENTRANCED, `act(${LEARN})`, `actor.itemTypes.Class[0].update({ "system.level": 9 })`] },
  { command: `{ type: "correct", aheadSeconds: 0, trance: { seconds: 60, level: 9 } }`, given: ENTRANCED },
  { command: UNDO, given: ENTRANCED, each: [`act(${LEARN})`] },
];

const [KNOWN, NEW] = [`key("Bark Ward")`, `key("Heron's Patience")`];
const PROJECT = "view().projects[0].project.id";
const PROPOSAL = "JSON.parse(actor.flags.scriptorium.dolmenwood).proposals[0].id";
const ADOPT = `{ type: "adopt" }`;
const MENTOR = `{ type: "add-mentor", actor: game.actors.getName("Mother Sedge").uuid }`;
const LESSON = `{ type: "lesson", spell: ${NEW}, service: "Mend the thatch" }`;
const STUDY = `{ type: "study", spell: ${NEW} }`;
const QUEUE = `{ type: "queue", project: ${STUDY} }`;
const SOURCE = `game.items.getName("Heron's Patience").uuid`;
const PROPOSE = `{ type: "propose", draft: { name: "Nettle Crown", description: "It stings.", rank: 1 } }`;
const APPROVE = `{ type: "approve", proposal: ${PROPOSAL}, rank: 1 }`;
const RESEARCH = `{ type: "research", proposal: ${PROPOSAL} }`;
const REWRITE = `{ type: "rewrite", entries: [{ spell: ${KNOWN} }, { spell: key("Dry Boots") }] }`;
const DOWNTIME = `{ type: "downtime", seconds: 4 * 604800 }`;
const MEMORISE = `{ type: "memorise", spells: [${KNOWN}, ${KNOWN}] }`;
const BESTOW = `{ type: "cast", spell: ${KNOWN}, bonus: { targets: [actor.uuid], statistic: "armour-class", amount: 2, seconds: 3600 } }`;
const DECLARE = `{ type: "declare", spell: ${KNOWN} }`;
const FINISH = `{ type: "finish" }`;
const BUY = `{ type: "buy-book" }`;

const acts = (...commands: string[]) => commands.map((command) => `act(${command})`);
const DAYBOOK = `give("Ferryman's Daybook")`;
const RESEARCHING = acts(ADOPT, PROPOSE, APPROVE, RESEARCH);
const DECLARED = { given: acts(ADOPT, MEMORISE), each: ["fight()", ...acts(DECLARE)] };

export const PAID_RESEARCH: Scenario = { command: RESEARCH, given: acts(ADOPT, PROPOSE, APPROVE) };
export const FINISHED_RESEARCH: Scenario = { command: FINISH, given: [...RESEARCHING, ...acts(DOWNTIME)] };
export const BOUGHT_BOOK: Scenario = { command: BUY };

// biome-ignore format: a table
const dolmenwood: Scenario[] = [
  PAID_RESEARCH,
  FINISHED_RESEARCH,
  BOUGHT_BOOK,
  { command: ADOPT },
  { command: `{ type: "own-book" }` },
  { command: `{ type: "offer-adoption" }`, given: acts(`{ type: "own-book", spells: [${KNOWN}] }`) },
  { command: `{ type: "gather" }`, given: [...acts(ADOPT), `house("simpleBooks", true)`] },
  { command: `{ type: "leave-book", book: held("Ferryman's Daybook"), left: true }`, given: [DAYBOOK] },
  { command: `{ type: "understand", book: held("Mossbound Grimoire"), by: "magic" }`, given: [`give("Mossbound Grimoire")`] },
  { command: STUDY, given: [DAYBOOK] },
  { command: FINISH, given: [DAYBOOK, ...acts(STUDY, DOWNTIME)] },
  { command: QUEUE, given: [DAYBOOK] },
  { command: `{ type: "unqueue", project: view().queue.projects[0].id }`, given: [DAYBOOK, ...acts(QUEUE)] },
  { command: `{ type: "move-up", project: view().queue.projects[1].id }`, given: [DAYBOOK, ...acts(ADOPT, BUY, QUEUE, `{ type: "queue", project: ${REWRITE} }`)] },
  { command: `{ type: "work-queue" }`, given: [DAYBOOK, ...acts(`{ type: "downtime", seconds: 86400 }`, QUEUE)] },
  { command: `{ type: "stock", level: 3, sources: [${SOURCE}] }` },
  { command: `{ type: "starting-book", book: game.items.getName("Mossbound Grimoire").uuid }` },
  { command: `{ type: "morning" }`, given: acts(ADOPT, MEMORISE, `{ type: "cast", spell: ${KNOWN} }`) },
  { command: `{ type: "teach-mentor", mentor: view().mentors[0].id, source: ${SOURCE} }`, given: acts(`{ type: "add-mentor", name: "Hermit", level: 9, spells: [game.items.getName("Bark Ward").uuid] }`) },
  { command: MENTOR },
  { command: `{ type: "remove-mentor", mentor: view().mentors[0].id }`, given: acts(MENTOR) },
  { command: LESSON, given: acts(BUY, MENTOR) },
  { command: `{ type: "agree", project: ${PROJECT} }`, given: [...acts(BUY, MENTOR), `asPlayer(() => act(${LESSON}))`] },
  { command: `{ type: "clear-service", service: view().services[0].id }`, given: acts(BUY, MENTOR, LESSON) },
  { command: PROPOSE },
  { command: APPROVE, given: acts(PROPOSE) },
  { command: `{ type: "dismiss", proposal: ${PROPOSAL} }`, given: acts(PROPOSE) },
  { command: `{ type: "set-risk", project: ${PROJECT}, risk: 3 }`, given: RESEARCHING },
  { command: REWRITE, given: acts(ADOPT, BUY) },
  { command: FINISH, given: acts(ADOPT, BUY, REWRITE, DOWNTIME) },
  { command: `{ type: "pause" }`, given: RESEARCHING },
  { command: `{ type: "resume", project: ${PROJECT} }`, given: [...RESEARCHING, ...acts(`{ type: "pause" }`)] },
  { command: `{ type: "abandon", project: ${PROJECT} }`, given: RESEARCHING },
  { command: DOWNTIME, given: RESEARCHING },
  { command: `{ type: "end-downtime" }`, given: acts(DOWNTIME) },
  { command: `{ type: "enter-combat" }`, given: acts(DOWNTIME) },
  { command: `{ type: "pass-time", seconds: 600 }` },
  { command: `{ type: "rest" }`, given: acts(ADOPT, MEMORISE) },
  { command: `{ type: "shift-time", seconds: -600 }`, given: acts(ADOPT, MEMORISE) },
  { command: MEMORISE, given: acts(ADOPT) },
  { command: `{ type: "set-freedom", canSpeak: false }` },
  { command: BESTOW, given: acts(ADOPT, MEMORISE) },
  { command: `{ type: "end-bonus", bonus: lastRecord() }`, given: acts(ADOPT, MEMORISE, BESTOW) },
  { command: DECLARE, given: acts(ADOPT, MEMORISE), each: ["fight()"] },
  { command: `{ type: "withdraw" }`, ...DECLARED },
  { command: `{ type: "disrupt", cause: "harm" }`, ...DECLARED },
  { command: `{ type: "correct", progress: [{ project: ${PROJECT}, workedSeconds: 86400 }] }`, given: RESEARCHING },
  { command: UNDO, given: FINISHED_RESEARCH.given ?? [], each: acts(FINISH) },
  { command: UNDO, each: acts(BUY) },
];

/** By sample world. `actor` is the one that each scenario starts from. */
export const GAMES = {
  newera: { actor: "Wren Ashdown", commands: "NeweraCommand", scenarios: newera },
  dolmenwood: { actor: "Odo Quillfeather", commands: "DolmenwoodCommand", scenarios: dolmenwood },
};
