import { scaleLinear, scaleOrdinal } from "d3-scale";
import { area, line } from "d3-shape";
import { html } from "hono/html";
import { arcOf, longingFrom } from "../../src/engine/index.ts";
import { dayMs } from "../../src/protocol/time.ts";
import { nameOf, type ReachedMilestone, type Trace, type TraceRow } from "./play.ts";
import type { Schedule } from "./schedule.ts";
import { beliefIds, historyOf, rowsOf } from "./tables.ts";

type Markup = ReturnType<typeof html>;

/** The plot's width and margins, in pixels. */
const [width, left, right] = [1200, 64, 1168];

const [headHeight, panelHeight] = [96, 204];
/** From a panel's top. */
const [marksY, chartTop, chartBottom] = [34, 46, 166];

/** An event's feeling is drawn shorter, so that it does not hide the curves. */
const eventScale = 0.5;

const style = html`<style>
text { font: 12px system-ui, "PingFang SC", "Noto Sans CJK SC", sans-serif; fill: #6b665e }
.title { font-size: 20px; font-weight: 600; fill: #24211d }
.name { font-size: 15px; font-weight: 600; fill: currentColor }
path { fill: none; stroke-linejoin: round }
.grid { stroke: #e9e4db }
.threshold { stroke: #bdb5a7; stroke-dasharray: 2 4 }
.missing { fill: currentColor; opacity: 0.16 }
.connection { stroke: currentColor; stroke-width: 1.4 }
.pride { stroke: #24211d; stroke-dasharray: 4 2 }
.pleasure { stroke: #d19a1c; stroke-width: 1.2 }
.mark { fill: currentColor; stroke: #fdfbf7 }
.held { stroke: #8d867a }
.event { stroke: #2f7d4f; stroke-width: 1.2 }
.threaded { fill: #2f7d4f }
.message { stroke: #24211d; stroke-width: 1.5 }
.belief { stroke: currentColor; stroke-width: 1.8 }
.key { fill: currentColor }
.moment { stroke: currentColor; stroke-dasharray: 2 3; opacity: 0.6 }
</style>`;

const curves: Record<string, (row: TraceRow) => number> = {
  pleasure: ({ emotion }) => emotion.pleasure,
  pride: ({ drives }) => drives.pride,
  connection: ({ drives }) => drives.connection,
};

const marks: Record<string, { label: string; shape: Markup }> = {
  message: { label: "user writes", shape: html`<path class="message" d="M0-4V4"/>` },
  longing: { label: "opens from longing", shape: html`<circle class="mark" r="5"/>` },
  chase: { label: "chases", shape: html`<path class="mark" d="M0-6 6 5H-6Z"/>` },
  follow_up: { label: "follows up", shape: html`<path class="mark" d="M0-7 6 0 0 7-6 0Z"/>` },
  news: { label: "opens with news", shape: html`<rect class="mark" x="-5" y="-5" width="10" height="10"/>` },
  life: { label: "event", shape: html`<path class="event" d="M0-6V6"/>` },
  greeting: { label: "greets", shape: html`<path class="mark" d="M0 6 6-5H-6Z"/>` },
  held: { label: "wish held", shape: html`<path class="held" d="M-3-3 3 3M3-3-3 3"/>` },
};

/** For each run, its drives by day on axes that all share, and its beliefs by turn. */
export function plotOf(title: string, schedule: Schedule, traces: Trace[]): string {
  const lowest = traces
    .flatMap(({ rows }) => rows)
    .reduce(
      (low, { drives, emotion, feeling = 0 }) => Math.min(low, drives.pride, emotion.pleasure, feeling * eventScale),
      0,
    );
  let height = headHeight;
  const panels = traces.map((trace) => {
    const drives = panel(schedule, trace, height, Math.floor(lowest * 4) / 4);
    const beliefs = beliefChart(trace, height + panelHeight);
    height += panelHeight + beliefs.height;
    return [drives, beliefs.markup];
  });
  return `${html`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" role="img">
<title>${title}</title>${style}
<rect width="100%" height="100%" fill="#fdfbf7"/>
<text class="title" x="${left}" y="40">${title}</text>
<text x="${right}" y="40" text-anchor="end">Days in ${schedule.user.timeZone}. Dotted: a wish to write at ${longingFrom.urgent}, too strong for pride at ${longingFrom.desperate}</text>
${legend()}
${panels}
</svg>`}\n`;
}

function legend(): Markup {
  const strokes = Object.keys(curves).map((label) => ({ label, shape: html`<path class="${label}" d="M-12 0H8"/>` }));
  let x = left + 12;
  const keys = [...strokes.reverse(), ...Object.values(marks)].map(({ label, shape }) => {
    const key = html`<g transform="translate(${x} 68)">${shape}<text x="14" y="4">${label}</text></g>`;
    x += 40 + 6.2 * label.length;
    return key;
  });
  return html`<g color="#6b665e">${keys}</g>`;
}

function panel({ from, to }: Schedule, trace: Trace, top: number, lowest: number): Markup {
  const days = Math.round((to - from) / dayMs);
  const x = scaleLinear([from, to], [left, right]);
  const y = scaleLinear([lowest, 1], [chartBottom, chartTop]);
  const across = (row: TraceRow): number => x(row.now);
  const level = (kind: string, value: number): Markup =>
    html`<path class="${kind}" d="M${left} ${y(value)}H${right}"/>`;
  const mark = (kind: string, row: TraceRow, height: number): Markup =>
    html`<g transform="translate(${across(row).toFixed(1)} ${height})">${marks[kind]?.shape}</g>`;
  const dayLine = (day: number): Markup => {
    const at = x(from + (day - 1) * dayMs).toFixed(1);
    return html`<path class="grid" d="M${at} ${chartTop}V${chartBottom}"/><text x="${at}" dx="2" y="${chartBottom + 20}">${day}</text>`;
  };
  const event = (row: TraceRow): Markup => {
    const [at, tip] = [across(row).toFixed(1), y((row.feeling ?? 0) * eventScale).toFixed(1)];
    const dot = row.detail && html`<circle class="threaded" cx="${at}" cy="${tip}" r="2.5"/>`;
    return html`<path class="event" d="M${at} ${y(0)}V${tip}"/>${dot}`;
  };
  const openers = rowsOf(trace, "opener");
  const missing = area<TraceRow>(across, y(0), ({ drives }) => y(drives.connection)).digits(1);

  return html`<g transform="translate(0 ${top})" color="${trace.run.persona.color}">
<text class="name" x="${left}" y="18">${trace.run.name}</text>
<text x="${right}" y="18" text-anchor="end">${openers.length} ${openers.length === 1 ? "opener" : "openers"}</text>
${scaleLinear([1, days], []).ticks(31).filter(Number.isInteger).map(dayLine)}
${[-1, -0.5, 0, 0.5, 1].filter((value) => value >= lowest).map((value) => html`<text x="${left - 8}" y="${y(value) + 4}" text-anchor="end">${value}</text>`)}
${[lowest, 0, 1].map((value) => level("grid", value))}
${[longingFrom.urgent, longingFrom.desperate].map((value) => level("threshold", value))}
<path class="missing" d="${missing(trace.rows)}"/>
${Object.entries(curves).map(([kind, value]) => html`<path class="${kind}" d="${line<TraceRow>(across, (row) => y(value(row))).digits(1)(trace.rows)}"/>`)}
${rowsOf(trace, "life").map(event)}
${rowsOf(trace, "message").map((row) => mark("message", row, chartBottom))}
${rowsOf(trace, "held").map((row) => mark("held", row, marksY))}
${openers.map((row) => mark(row.detail, row, marksY))}
</g>`;
}

const [beliefsTop, chartRight, lineHeight, listColumns] = [22, right - 250, 16, 3];
const palette = ["#b5402f", "#2a6fa8", "#2f7d4f", "#8a4fa0", "#a86a00", "#12808a", "#b8437f", "#5d6b1f"];
const stageColor = "#6b665e";

/** Beliefs move only at a turn, so turns are the axis: half an hour of talk is as readable as a year of it. */
function beliefChart(trace: Trace, top: number): { markup: Markup; height: number } {
  const { course, milestones } = trace;
  const ids = beliefIds([trace]);
  if (ids.length + milestones.length === 0) return { markup: html``, height: 0 };

  const chartBottom = beliefsTop + Math.max(170, lineHeight * ids.length);
  const listTop = chartBottom + 42;
  const turns = course.length - 1;
  const x = scaleLinear([0, Math.max(1, turns)], [left, chartRight]);
  const y = scaleLinear([0, 1], [chartBottom, beliefsTop]);
  const colorOf = scaleOrdinal(ids, palette).unknown(stageColor);
  const path = line<number>((_, turn) => x(turn), y).digits(1);

  const curves = ids
    .map((id) => ({ id, history: historyOf(trace, id) }))
    .map((curve) => ({ ...curve, end: curve.history.at(-1) ?? 0 }))
    .sort((a, b) => b.end - a.end);
  let labelY = Number.NEGATIVE_INFINITY;
  const labelled = curves.map(({ id, history, end }, n) => {
    // Beside its line's end, but clear of the label above, and leaving room for those below.
    labelY = Math.min(Math.max(y(end), labelY + lineHeight), chartBottom - (curves.length - 1 - n) * lineHeight);
    return html`<g color="${colorOf(id)}"><path class="belief" d="${path(history)}"/>
<text class="key" x="${chartRight + 12}" y="${(labelY + 4).toFixed(1)}">${id} ${end.toFixed(2)}, ${arcOf(history)}</text></g>`;
  });

  const marked = milestones.map((milestone, n) => {
    const at = x(milestone.turn).toFixed(1);
    const height = milestone.to === undefined ? beliefsTop : y(milestone.to).toFixed(1);
    const listX = left + ((n % listColumns) * (right - left)) / listColumns;
    const listY = listTop + Math.floor(n / listColumns) * lineHeight;
    return html`<g color="${colorOf(milestone.belief ?? "")}"><path class="moment" d="M${at} ${height}V${chartBottom}"/>
<circle class="mark" cx="${at}" cy="${height}" r="5"/><circle class="mark" cx="${listX + 4}" cy="${listY - 4}" r="5"/>
<text class="key" x="${listX + 14}" y="${listY}">${captionOf(milestone)}</text></g>`;
  });

  const markup = html`<g transform="translate(0 ${top})">
<text x="${left}" y="8">Beliefs, turn by turn</text>
${x
  .ticks(15)
  .filter(Number.isInteger)
  .map(
    (turn) =>
      html`<path class="grid" d="M${x(turn)} ${beliefsTop}V${chartBottom}"/><text x="${x(turn)}" y="${chartBottom + 18}" text-anchor="middle">${turn}</text>`,
  )}
${[0, 0.5, 1].map((value) => html`<path class="${value === 0.5 ? "threshold" : "grid"}" d="M${left} ${y(value)}H${chartRight}"/><text x="${left - 8}" y="${y(value) + 4}" text-anchor="end">${value}</text>`)}
${labelled}
${marked}
</g>`;
  return { markup, height: listTop + (Math.ceil(milestones.length / listColumns) + 1) * lineHeight };
}

function captionOf(milestone: ReachedMilestone): string {
  const { turn, kind, from, to } = milestone;
  const leap = kind === "broke" || kind === "mended" ? `, ${from?.toFixed(2)} → ${to?.toFixed(2)}` : "";
  return `turn ${turn}: ${nameOf(milestone)}${leap}`;
}
