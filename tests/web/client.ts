// Calls every operation, with the document's own example, through the client that is generated from `openapi.yaml`.
// Prints those that it called.

import { deepStrictEqual, equal, ok, rejects } from "node:assert/strict";

import * as generated from "./generated/api";

type Operation = {
  operationId: string;
  tags: string[];
  parameters?: { name: string; example?: unknown }[];
  requestBody?: { content: Record<string, { example: unknown }> };
};

const basePath = process.argv[2];
const called = new Set<string>();
const record = async ({ url, init }: generated.RequestContext) => {
  called.add(`${init.method?.toLowerCase()} ${new URL(url).pathname}`);
};
const configuration = new generated.Configuration({ basePath, middleware: [{ pre: record }] });

const camelCase = (name: string) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());

/** A value with the client's names for its fields. The client does not tell a null field from a missing one. */
function asInClient(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(asInClient);
  if (typeof value !== "object" || value === null) return value;
  const fields = Object.entries(value).filter(([, field]) => field !== null && field !== undefined);
  return Object.fromEntries(fields.map(([name, field]) => [camelCase(name), asInClient(field)]));
}

/** Checks that the client gets the whole of what a plain `fetch` of the example gets. */
async function callWithExample(path: string, method: string, operation: Operation) {
  const { operationId, tags, parameters = [], requestBody } = operation;
  const body = requestBody?.content["application/json"].example;
  const pairs = parameters.flatMap(({ name, example }) => [example ?? []].flat().map((item) => [name, String(item)]));
  const reply = await fetch(`${basePath}${path}?${new URLSearchParams(pairs)}`, { method, body: JSON.stringify(body) });
  const expected = path.endsWith(".csv") ? await reply.text() : await reply.json();
  ok(reply.ok && !expected[0]?.error, operationId);

  // The generator makes up the name of the body's argument, so any name but a parameter's gives the body.
  const query = Object.fromEntries(parameters.map(({ name, example }) => [camelCase(name), example]));
  const request = new Proxy(query, { get: (_, name: string) => (name in query ? query[name] : asInClient(body)) });
  const Api = Reflect.get(generated, camelCase(`_${tags[0]}_api`));
  const answer = await new Api(configuration)[operationId](body ? request : query);
  deepStrictEqual(asInClient(answer), asInClient(expected), operationId);
}

/** What the examples cannot show: that the types suit a caller, and that large numbers and errors come through. */
async function callWithTypes() {
  const [stones, rule] = [new generated.StonesApi(configuration), "normal"] as const;
  // A move is a number as long as JavaScript can hold it exactly, and a string above that.
  for (const move of [7, 4_999_999_999, Number.MAX_SAFE_INTEGER, "9007199254740993", `1${"0".repeat(400)}`]) {
    const nim = await stones.getStones({ n: String(move), moves: ["1.."], rule });
    deepStrictEqual([nim.bestMove, nim.winningMoves], [move, [move]]);
  }

  const { ranges } = await stones.postStonesMoves({ stonesMovesQuestion: { n: 10, moves: [2, 3, "squares"] } });
  deepStrictEqual(ranges.map(({ from, to }) => [from, to]), [["1", "4"], ["9", "9"]]);

  const race = await new generated.RaceApi(configuration).getRace({ piles: ["7", "31"], target: "77", moves: ["+1", "*2"] });
  deepStrictEqual([race.options[0].pileIndex, race.options[0].move, race.options[0].leaves], [0, "+1", ["8"]]);

  const items = { postMultiplicationBatchRequestInner: [162, "17", { n: 1 }] };
  const [won, lost, failed] = await new generated.MultiplicationApi(configuration).postMultiplicationBatch(items);
  ok("winner" in won && won.winner === "first" && "winner" in lost && lost.winner === "second");
  ok("error" in failed && failed.error.code === "invalid_input");

  // @ts-expect-error: the types know the rules.
  const refused = stones.postStones({ stonesQuestion: { n: 9, moves: [1], rule: "sudden_death" } });
  await rejects(refused, (error: generated.ResponseError) => error.response.status === 400);
}

async function main() {
  equal(generated.BASE_PATH, "http://localhost:8080");
  const paths: Record<string, Record<string, Operation>> = (await (await fetch(`${basePath}/openapi.json`)).json()).paths;
  for (const [path, methods] of Object.entries(paths)) {
    for (const [method, operation] of Object.entries(methods)) await callWithExample(path, method, operation);
  }
  await callWithTypes();
  console.log(JSON.stringify([...called]));
}

main();
