// An owner's program, written against the public JavaScript of release 89c3e9c. It is frozen:
// when it breaks, mend the games.

import { readFileSync } from "node:fs";
import { loadGame, saveText } from "../../../static/chicks/save/save.js";
import { rentOn, tickDay } from "../../../static/chicks/sim/day.js";
import { MODE_NAMES } from "../../../static/chicks/sim/modes.js";
import { newGame as newFactory } from "../../../static/chicks/sim/start.js";
import { shareInvitation } from "../../../static/kit/invitation.js";
import { shortcutKey } from "../../../static/kit/keys.js";
import { readQuery } from "../../../static/kit/query.js";
import { isDoubleTap } from "../../../static/kit/taps.js";
import { inTenths, judge, standingOf } from "../../../static/roundup/rules/race.js";
import * as sheep from "../../../static/sheep/rules/game.js";
import * as goes from "../../../static/sheep/rules/goes.js";
import { linkFields, linkQuery, readSetup } from "../../../static/sheep/rules/links.js";
import { openSave, saveOf } from "../../../static/sheep/rules/saves.js";
import { sealRolls, unsealRolls } from "../../../static/sheep/rules/sealed.js";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");
const specOf = (slug) => JSON.parse(read(`../../../static/${slug}/spec.json`));

function setGlobal(name, value) {
  Object.defineProperty(globalThis, name, { value, configurable: true });
}

export async function useKit() {
  setGlobal("location", new URL("https://example.org/ducks/"));
  setGlobal("navigator", { clipboard: { writeText: async () => {} } });
  const tap = (timeStamp, x) => ({ timeStamp, x, y: 0 });
  return {
    invited: await shareInvitation({ opening: "Hi.", dealName: "pond", parameters: { seed: "a" } }),
    keys: [shortcutKey({ key: "R", code: "KeyP" }), shortcutKey({ key: "к", code: "KeyR" })],
    query: [...readQuery("?seed=a&amp;race=b")],
    doubles: [tap(100, 5), tap(5000, 5), tap(100, 300)].map((it) => isDoubleTap(tap(0, 0), it)),
  };
}

export function raceRoundup() {
  const spec = specOf("roundup");
  const runOf = (...kinds) => ({
    byKeys: false,
    moments: kinds.map((kind, index) => ({ kind, tenths: inTenths(index + 0.54) })),
  });
  const [mine, theirs] = [runOf("goat", "turkey", "pig"), runOf("chicken")];
  const { by, margin } = judge(standingOf(spec, mine), standingOf(spec, theirs));
  const { score, loose, clearedAt } = standingOf(spec, mine, 15);
  return { by, margin, score, loose, clearedAt };
}

export function passSheepOn() {
  const spec = specOf("sheep");
  const dealt = readSetup(spec, linkFields("?seed=clover&rounds=7"), "unused");
  let game = sheep.newGame(goes.tableSetup(spec, dealt));
  for (const face of [1, 2, 3, 4, 5, 6, 1]) {
    game = sheep.playMove(spec, sheep.rollDie(spec, game, face), null);
  }
  const retry = openSave(spec, saveOf(goes.retryFrom(game, 3)));
  return {
    friendsLink: linkQuery(goes.friendsLink(spec, game)),
    flock: goes.flockQuery(spec, game),
    unsealed: unsealRolls(sealRolls([6, 5, 4])),
    retry: { played: retry.moves.length, practice: retry.practice },
    isRewound: goes.isRewound(spec, retry),
    redone: goes.redoAll(retry).moves.length,
  };
}

export function carryOnChicks() {
  const spec = specOf("chicks");
  const game = loadGame(spec, saveText(loadGame(spec, read("browser/chicks-day-18.save"))));
  const { mode, day, tick, cash, lots } = game;
  const machines = game.machines.map(({ type, cell }) => `${type} ${cell}`);
  const opened = { mode, day, tick, cash, lots: [...lots], machines };
  while (game.phase === "run") tickDay(game);
  return {
    opened,
    evening: game.phase,
    rents: [18, 24, 30].map((number) => rentOn(game, number)),
    fresh: MODE_NAMES[newFactory(spec, "clover", "standard").mode],
  };
}
