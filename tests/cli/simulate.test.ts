import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parse } from "csv-parse/sync";
import { afterAll, expect, test } from "vitest";
import { simulate as play } from "../../cli/simulate/simulate.ts";
import { readPersonas } from "../../selfhost/build/personas.ts";
import { isRefusal } from "../../src/protocol/errors.ts";

const dir = mkdtempSync(join(tmpdir(), "subtext-simulate-"));
afterAll(() => rmSync(dir, { recursive: true }));

const month = readFileSync("examples/month.yaml", "utf8");
const written = (extension) => readFileSync(join(dir, `out/t.${extension}`), "utf8");
const rows = () => parse(written("csv"), { bom: true, columns: true });

const shipped = readPersonas("personas");

/** What the command runs, without the seconds that a new process takes to load it. */
function simulate(timeline, ...personas) {
  writeFileSync(join(dir, "t.yaml"), timeline);
  return resultsIn(play({ timeline: join(dir, "t.yaml"), outDir: join(dir, "out"), personas, shipped }));
}

/** Paths are given from where the command is typed. */
function command(timeline, ...args) {
  writeFileSync(join(dir, "t.yaml"), timeline);
  const line = [resolve("scripts/launch.js"), "simulate", "t.yaml", "--out", "out", ...args];
  const env = { ...process.env, INIT_CWD: dir, npm_lifecycle_event: "" };
  const { status, stdout, stderr } = spawnSync(process.execPath, line, { env, encoding: "utf8" });
  return { status, stderr, ...resultsIn(stdout) };
}

function resultsIn(stdout) {
  const lines = stdout.split("\n").map((line) => line.trim().split(/ {3,}/));
  const table = Object.fromEntries(lines.map(([label, ...cells]) => [label, cells]));
  return { table, numbers: (label) => table[label].map(Number.parseFloat) };
}

test.each([
  ["as shipped", month],
  ["all cut off, at 22:00", month.replace("wound down]", "cut off]").replaceAll('"20:', '"22:')],
  ["all wound down, in one turn", month.replace("cut off,", "wound down,").replace("turns: 5", "turns: 1")],
])("over a month of evenings (%s), 小唯 opens most, and pride holds 陆沉 back", (_, timeline) => {
  const { numbers } = simulate(timeline);
  const [xiaowei, anran, luchen, humbled] = numbers("openers");
  expect(xiaowei).toBeGreaterThan(anran);
  expect(anran).toBeGreaterThan(luchen);
  expect(luchen).toBeGreaterThanOrEqual(1);
  expect(luchen).toBeLessThan(humbled);
  expect(numbers("effective_pride").map((share) => share > 0)).toEqual([false, false, true, false]);
  expect(rows().filter(({ run, event }) => run === "陆沉" && event === "opener")).toHaveLength(luchen);
});

test("an abandoned chat costs little, and ends with no alarm", () => {
  const { table, numbers } = simulate(readFileSync("examples/abandoned.yaml"));
  expect(numbers("follow_up")).toEqual([1, 1, 1, 1]);
  expect(Math.max(...numbers("model calls"))).toBeLessThanOrEqual(20);
  expect(Math.max(...numbers("wakes"))).toBeLessThanOrEqual(40);
  expect(table["alarm at the end"]).toEqual(["none", "none", "none", "none"]);
});

const short = `start: 2027-03-27
timeZone: Europe/London
days: 2
events:
  - { at: 9:00, repeat: { every: 1d, times: 2 }, message: { ending: Cut Off } }
  - { after: 10m, user: { muted: true } }
`;

test("days keep the clock's time across daylight saving, and a change of settings counts", () => {
  expect(command(short, "--persona", "xiaowei").numbers("messages")).toEqual([2]);
  const seen = rows().filter(({ event }) => ["message", "opener", "held"].includes(event));
  expect(seen.slice(0, 5).map(({ time, detail }) => `${time.slice(8)} ${detail}`)).toEqual([
    "27 09:00 cut off",
    "27 09:03 chase",
    "27 09:18 chase",
    "28 09:00 cut off",
    // She has learned that this user is slow to answer, and waits longer.
    "28 09:12 muted",
  ]);
});

test("a night's sleep after a talk costs one call, and a crowded mind sleeps at the next lull", () => {
  const evening = (message) => `{ start: 2027-01-04, days: 2, events: [{ at: "19:00", message: ${message} }] }`;
  const sleeps = () => rows().flatMap(({ event, time }) => (event === "sleep" ? time.slice(11) : []));
  const { numbers } = simulate(evening("{ ending: good night }"), "anran");
  const calls = ["messages", "replies", "openers", "heartbeats", "plans"].reduce(
    (sum, label) => sum + numbers(label)[0],
    0,
  );
  expect(numbers("model calls")).toEqual([calls + 1]);
  expect(sleeps()).toEqual([expect.stringMatching(/^(23|0\d):/)]);
  simulate(evening("{ crowded: true }"), "anran");
  expect(sleeps()).toEqual(["19:05"]);
});

/** How self-worth moved from each row to the next. */
function steps() {
  const values = rows().map((row) => Number(row.belief_self_worth));
  return values.slice(1).map((value, n) => value - values[n]);
}

test("Gregor shifts gradually under kindness, and breaks under hostility", () => {
  const kind = simulate(readFileSync("examples/gregor-kind.yaml")).table;
  expect(kind["belief self_worth"][0]).toMatch(/^gradual_shift 0\.[45]/);
  expect(Object.keys(kind).filter((label) => label.endsWith(" broke"))).toEqual([]);
  expect(kind["fact savings"]).toEqual(["suspects"]);
  expect(Math.max(...steps())).toBeLessThan(0.05);
  expect(Math.min(...steps())).toBe(0);

  const hostile = simulate(readFileSync("examples/gregor-hostile.yaml")).table;
  expect(hostile["belief self_worth"][0]).toMatch(/^sudden_jump 0\.[78]/);
  expect(hostile["belief loves_grete"]).toEqual(kind["belief loves_grete"]);
  expect(steps().filter((step) => step > 0.4)).toHaveLength(1);
  expect(rows()).toContainEqual(expect.objectContaining({ event: "milestone", detail: "self_worth broke" }));
  expect(written("svg")).toContain(`${hostile["self_worth broke"][0]}: self_worth broke`);
});

test("a run's own events follow the shared ones, and reach no other run", () => {
  const { table, numbers } = simulate(`${short}runs:
  - { persona: anran }
  - { persona: gregor, name: spared }
  - { persona: gregor, events: [{ after: 1h, message: { turns: 40, hurtful: true, intensity: 0.7 } }] }`);
  expect(numbers("messages")).toEqual([2, 2, 42]);
  expect(table["self_worth broke"].slice(1)).toEqual(["-", expect.stringMatching(/^turn \d+$/)]);
  expect(rows().filter(({ event }) => event === "message")[6].time).toBe("2027-03-28 10:10");
  expect([rows()[0].belief_loves_grete, rows().at(-1).belief_loves_grete]).toEqual(["", "0.95"]);
});

test("evidence is checked against the personas that --persona names", () => {
  const { status, stderr } = command(readFileSync("examples/gregor-kind.yaml"), "--persona", "anran");
  expect(status).toBe(1);
  expect(stderr).toMatch(/t\.yaml:\d+: .* belief: 安然 has no belief "burden"/);
});

test("a name stays text in the CSV and the plot, and a negative number stays a number", () => {
  simulate(`${short}runs: [{ persona: luchen, name: "=1+1 <b>&" }]`);
  expect(rows()[0]).toMatchObject({ run: "'=1+1 <b>&", pleasure: "-0.161" });
  expect(written("svg")).toContain(">=1+1 &lt;b&gt;&amp;</text>");
});

test.each([
  ["t.yaml:6: events > item 2 > after: expected a whole number", short.replace("10m", "soon")],
  ["t.yaml:5: events > item 1: falls after day 2", short.replace("times: 2", "times: 3")],
  [
    "t.yaml:5: events > item 1: takes the timeline past 2000",
    short.replace("1d, times: 2", "1m, times: 2000").replace("ending: Cut Off", "turns: 100"),
  ],
  ["t.yaml:7: runs > item 1 > persona: must be one of anran", `${short}runs: [{ persona: nobody }]`],
  [
    "t.yaml:7: runs > item 1 > set > drives > prid: no such field",
    `${short}runs: [{ persona: anran, set: { drives: { prid: 0 } } }]`,
  ],
  [
    't.yaml:11: runs > item 1 > events > item 1 > message > evidence > item 1 > belief: 格里高尔 has no belief "worth"',
    `${short}runs:
  - persona: gregor
    events:
      - after: 1h
        message: { evidence: [{ belief: worth, direction: 1 }] }`,
  ],
  [
    't.yaml:5: events > item 1 > message > knowing > item 1 > fact: 安然 has no fact "moon"',
    short.replace("ending: Cut Off", "knowing: [{ fact: moon, to: aware }]"),
  ],
  ["t.yaml:1: events: 安然 has nothing to be played", "{ start: 2027-01-04, days: 1 }"],
  ["t.yaml: larger than 128 KB", short + "#".repeat(200_000)],
])("refuses with %s", async (message, timeline) => {
  const playing = (async () => simulate(timeline))();
  await expect(playing).rejects.toThrow(message);
  await expect(playing).rejects.toSatisfy(isRefusal);
});
