"use strict";
// Plays the cases that editor/export/page.py wrote. It knows no kind of tile: solver/model/rules.py
// says what each needs and gives. Sets of items and scores pass 2^53, and so are BigInts.

const $ = (id) => document.getElementById(id);
const { cases, words, pictures } = JSON.parse($("data").textContent);
const KEYS = { ArrowUp: "U", ArrowDown: "D", ArrowLeft: "L", ArrowRight: "R", KeyW: "U", KeyS: "D", KeyA: "L", KeyD: "R" };
const SMALLEST_CELL = 12, USUAL_CELL = 24, LARGEST_CELL = 96, LONGEST_TRAIL = 2000;

// Following the tables

const first = (rules) => ({ cells: rules.starts, walker: 0, held: 0n, score: 0n, steps: 0 });
const tileAt = (rules, [row, column]) => rules.tiles[rules.rows[row]?.[column]];
const holds = (position, items) => (BigInt(items) & ~position.held) === 0n;
const late = (rules, position) => rules.limit !== null && position.steps > rules.limit;
const meetsGoal = (rules, position) =>
  tileAt(rules, position.cells[position.walker]).ends && holds(position, rules.required);

/** The position after a move, or the reason why there is none. */
function step(rules, position, move) {
  if (move in rules.walkers) return { ...position, walker: rules.walkers[move] };
  const [row, column] = position.cells[position.walker], [down, right] = rules.moves[move];
  const cell = [row + down, column + right], tile = tileAt(rules, cell);
  if (!tile) return words.edge;
  if (!holds(position, tile.needs)) return tile.refusal;
  return {
    cells: position.cells.map((other, walker) => (walker === position.walker ? cell : other)),
    walker: position.walker,
    held: position.held | BigInt(tile.gives),
    score: position.score + (holds(position, tile.gives) ? 0n : BigInt(tile.worth)),
    steps: position.steps + 1,
  };
}

// A walk is a list of positions, one for each number of steps.

function extend(rules, walk, move) {
  const next = step(rules, walk.at(-1), move);
  if (typeof next === "string") return next;
  walk[next.steps] = next;
  return "";
}

function ending({ rules, best }, position) {
  if (!position.steps) return "";
  if (!meetsGoal(rules, position)) return position.steps >= (rules.limit ?? Infinity) ? "spent" : "";
  if (late(rules, position)) return "late";
  const lead = best ? Number(position.score - BigInt(best.score)) || best.steps - position.steps : 1;
  return lead > 0 ? "better" : lead < 0 ? "worse" : "same";
}

// What the player does

const walks = cases.map(({ rules }) => [first(rules)]);
let puzzle, walk, cellSize;
let answer = null; // while it is shown: its walk, the step of a replay if one has begun, and the replay's timer

function open(index) {
  if (!(index in cases)) return;
  puzzle = cases[index];
  walk = walks[index];
  $("cases").selectedIndex = index;
  $("previous").disabled = index === 0;
  $("next").disabled = index === cases.length - 1;
  build();
  fit();
  change(() => "");
}

/** Any change to the player's own walk puts the answer away. `act` may give a reason why it was blocked. */
function change(act) {
  clearInterval(answer?.timer);
  answer = null;
  show(act());
}

const move = (letter) => change(() => extend(puzzle.rules, walk, letter));
const cut = (length) => change(() => void (walk.length = Math.max(1, length)));

/** A tap picks the walker there, or walks to a cell in line, or else takes one step towards it. */
function tap(row, column) {
  const { rules } = puzzle, { cells, walker } = walk.at(-1);
  const down = row - cells[walker][0], right = column - cells[walker][1];
  if (!down && !right) return;
  const tapped = cells.findIndex((cell) => cell[0] === row && cell[1] === column);
  if (tapped >= 0) return move(Object.keys(rules.walkers)[tapped]);
  const gain = (letter) => rules.moves[letter][0] * down + rules.moves[letter][1] * right;
  const [letter] = Object.keys(rules.moves).sort((one, other) => gain(other) - gain(one));
  change(() => {
    let blocked = "";
    for (let left = down && right ? 1 : gain(letter); left && !blocked; left--) blocked = extend(rules, walk, letter);
    return blocked;
  });
}

function reveal() {
  if (answer) return change(() => "");
  answer = { walk: [first(puzzle.rules)], at: null, timer: null };
  for (const letter of puzzle.best?.moves ?? "") extend(puzzle.rules, answer.walk, letter);
  show();
  $("answer").scrollIntoView({ block: "nearest" });
}

function seek(at, playing) {
  const last = answer.walk.length - 1;
  clearInterval(answer.timer);
  answer.at = Math.min(at, last);
  // A long route goes faster, so that no replay takes much over half a minute.
  const pace = Math.max(40, Math.min(220, 20000 / last)), stride = Math.ceil(last / 800);
  answer.timer = playing && at < last ? setInterval(() => seek(at + stride, true), pace) : null;
  show();
}

// What the player sees

function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

function picture(node, index) {
  node.style.backgroundImage = `var(--picture-${index})`;
  return node;
}

function place(node, [row, column]) {
  node.style.left = `calc(${column} * var(--cell))`;
  node.style.top = `calc(${row} * var(--cell))`;
  return node;
}

let pieces, slots, heldShown;

function build() {
  const { rules, items, walkers } = puzzle;
  const piece = (cell) => place(element("div", "piece"), cell);
  pieces = rules.rows.flatMap((line, row) =>
    [...line].flatMap((tile, column) => (tile in items ? [[tile, piece([row, column])]] : [])));
  slots = Object.keys(items).filter((tile) => items[tile].name).map((tile) => {
    const { worth } = rules.tiles[tile], icon = picture(element("span", "icon"), items[tile].icon);
    return [tile, Object.assign(element("li", "", icon, worth === "0" ? "" : worth), { title: items[tile].name })];
  });
  heldShown = null;
  const starts = walkers.map(({ start }, walker) => picture(piece(rules.starts[walker]), start));
  const choosers = walkers.map(({ name, moving }, walker) => {
    const digit = Object.keys(rules.walkers)[walker];
    const button = element("button", "", picture(element("span", "icon"), moving), digit);
    return Object.assign(button, { ariaLabel: name, onclick: () => move(digit) });
  });
  $("task").textContent = puzzle.task;
  picture($("ground"), puzzle.ground);
  picture($("solution"), puzzle.solution);
  $("items").replaceChildren(...starts, ...pieces.map(([, node]) => node));
  $("walkers").replaceChildren(...rules.starts.map(piece));
  $("bag").replaceChildren(...slots.map(([, node]) => node));
  $("choosers").replaceChildren(...(walkers.length > 1 ? choosers : []));
  $("trails").setAttribute("viewBox", `-0.5 -0.5 ${rules.rows[0].length} ${rules.rows.length}`);
  $("trails").innerHTML = "<polyline/>".repeat(walkers.length);
}

function show(blocked = "") {
  const { rules, items, walkers } = puzzle, replaying = answer && answer.at !== null;
  const shown = replaying ? answer.walk : walk, position = shown.at(replaying ? answer.at : -1);
  const recent = shown.slice(Math.max(0, position.steps - LONGEST_TRAIL), position.steps + 1);
  walkers.forEach(({ colour, moving, waiting }, walker) => {
    const mark = place($("walkers").children[walker], position.cells[walker]), trail = $("trails").children[walker];
    picture(mark, walker === position.walker ? moving : waiting).style.zIndex = +(walker === position.walker);
    trail.setAttribute("stroke", colour);
    trail.setAttribute("points", recent.map(({ cells }) => `${cells[walker][1]},${cells[walker][0]}`).join(" "));
    $("choosers").children[walker]?.setAttribute("aria-pressed", walker === position.walker);
  });
  if (position.held !== heldShown) {
    heldShown = position.held;
    for (const [tile, node] of pieces) {
      const { needs, gives } = rules.tiles[tile];
      node.hidden = gives !== "0" && holds(position, gives);
      picture(node, needs !== "0" && holds(position, needs) ? items[tile].opened : items[tile].picture);
    }
    for (const [tile, node] of slots) node.classList.toggle("held", holds(position, rules.tiles[tile].gives));
  }
  showStatus(position, replaying ? "replaying" : blocked ? "blocked" : ending(puzzle, position), blocked);
  showAnswer(replaying);
  $("undo").disabled = $("restart").disabled = walk.length === 1;
  follow(position.cells[position.walker]);
}

function showStatus({ steps, score }, state, blocked) {
  const say = (template, n) => template.replace("{n}", () => n), { limit } = puzzle.rules;
  const parts = [steps === 1 ? words.oneStep : say(words.steps, steps)];
  if (limit !== null) parts.push(steps > limit ? say(words.over, steps - limit) : say(words.left, limit - steps));
  if (puzzle.scored) parts.push(say(words.score, score));
  const remark = say(puzzle.verdicts[state] ?? words[state] ?? "", blocked);
  $("status").textContent = `${parts.join(" · ")}\n${remark}`.trim();
  $("status").className = state;
}

function showAnswer(replaying) {
  $("board").classList.toggle("solved", Boolean(answer) && !replaying);
  $("reveal").textContent = answer ? words.hide : words.show;
  $("answer").hidden = !answer;
  document.body.classList.toggle("answered", Boolean(answer));
  $("answer-text").textContent = answer ? puzzle.answer : "";
  $("player").hidden = !puzzle.best?.steps;
  $("replay").textContent = answer?.timer ? words.pause : words.replay;
  $("moment").max = answer ? answer.walk.length - 1 : 0;
  $("moment").value = answer?.at ?? 0;
}

/** Puts the walker in the middle when it comes within two cells of the edge. */
function follow([row, column], always = false) {
  const view = $("view"), margin = always ? Infinity : 2 * cellSize;
  const kept = (scroll, at, room) => (Math.abs(at - scroll - room / 2) > room / 2 - margin ? at - room / 2 : scroll);
  view.scrollLeft = kept(view.scrollLeft, (column + 0.5) * cellSize, view.clientWidth);
  view.scrollTop = kept(view.scrollTop, (row + 0.5) * cellSize, view.clientHeight);
}

function fitting() {
  const { rows } = puzzle.rules, view = $("view");
  return Math.min((view.offsetWidth - 21) / rows[0].length, (view.offsetHeight - 21) / rows.length, LARGEST_CELL);
}

let zoom = 1; // the player's, on top of the size that fits

function fit(factor = 1) {
  const { rows } = puzzle.rules, whole = fitting(), usual = whole < SMALLEST_CELL ? USUAL_CELL : whole;
  const size = Math.max(whole, Math.min(usual * zoom * factor, LARGEST_CELL));
  zoom = size / usual;
  cellSize = Math.max(1, Math.floor(size));
  $("smaller").disabled = size <= whole;
  $("larger").disabled = size >= LARGEST_CELL;
  $("board").style.cssText = `--cell: ${cellSize}px; width: ${rows[0].length * cellSize}px; height: ${rows.length * cellSize}px`;
  const position = answer?.walk[answer.at] ?? walk.at(-1);
  follow(position.cells[position.walker], true);
}

async function unpackPictures() {
  const bytes = Uint8Array.from(atob(pictures), (character) => character.charCodeAt(0));
  const text = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).text();
  text.split("\0").forEach((svg, index) => {
    const address = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
    document.body.style.setProperty(`--picture-${index}`, `url(${address})`);
  });
}

function press(event) {
  const { code, key } = event, control = event.ctrlKey || event.metaKey;
  const onSlider = event.target === $("moment") && answer && !code.startsWith("Key");
  if (event.altKey || onSlider || (control && code !== "KeyZ")) return;
  if (key in KEYS || code in KEYS) move(KEYS[key] ?? KEYS[code]);
  else if (key === "z" || key === "Z" || key === "Backspace") cut(walk.length - 1);
  else if (puzzle.rules.walkers[key] < puzzle.walkers.length) move(key);
  else if (key === "PageDown" || key === "PageUp") open($("cases").selectedIndex + (key === "PageUp" ? -1 : 1));
  else return;
  event.preventDefault();
}

$("cases").append(...cases.map(({ heading }) => new Option(heading)));
$("cases").onchange = () => open($("cases").selectedIndex);
$("previous").onclick = () => open($("cases").selectedIndex - 1);
$("next").onclick = () => open($("cases").selectedIndex + 1);
$("smaller").onclick = () => fit(1 / 1.5);
$("larger").onclick = () => fit(1.5);
$("undo").onclick = () => cut(walk.length - 1);
$("restart").onclick = () => cut(1);
$("reveal").onclick = reveal;
$("replay").onclick = () => seek((answer.at ?? 0) % (answer.walk.length - 1), !answer.timer);
$("moment").oninput = () => seek($("moment").valueAsNumber, false);
$("board").onclick = ({ clientX, clientY }) => {
  const { left, top } = $("board").getBoundingClientRect();
  tap(Math.floor((clientY - top) / cellSize), Math.floor((clientX - left) / cellSize));
};
for (const button of $("pad").children) button.onclick = () => move(button.dataset.move);
addEventListener("keydown", press);
$("help").open = innerWidth > innerHeight && innerHeight > 560;
open(0);
new ResizeObserver(() => fit()).observe($("view"), { box: "border-box" });
unpackPictures();
