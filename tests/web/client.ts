// Calls every operation through the client that is generated from `openapi.yaml`, and prints those that it called.

import { deepStrictEqual, equal, ok, rejects } from "node:assert/strict";

import { BASE_PATH, Configuration, MultiplicationApi, ServiceApi, StonesApi } from "./generated/api";
import type { BatchError, RequestContext, ResponseError } from "./generated/api";

const called = new Set<string>();
const record = async ({ url, init }: RequestContext) => {
  called.add(`${init.method?.toLowerCase()} ${new URL(url).pathname}`);
};
const configuration = new Configuration({ basePath: process.argv[2], middleware: [{ pre: record }] });
const rule = "normal";

/** Checks that a question's GET, POST and batch agree, and gives their answer. */
async function agreed<Answer>(got: Promise<Answer>, posted: Promise<Answer>, batch: Promise<(Answer | BatchError)[]>) {
  deepStrictEqual([await posted, await batch], [await got, [await got]]);
  return got;
}

async function multiplication(api: MultiplicationApi) {
  const [query, question] = [{ n: "162", moves: ["2..9"] }, { n: 162, moves: [2, "3..9"] }];
  const position = await agreed(
    api.getMultiplication(query),
    api.postMultiplication({ multiplicationQuestion: question }),
    api.postMultiplicationBatch({ postMultiplicationBatchRequestInner: [162] }),
  );
  deepStrictEqual(position.winningMoves, [9]);

  const table = await agreed(
    api.getMultiplicationTable({ ...query, from: "10", maxBands: 1 }),
    api.postMultiplicationTable({ multiplicationTableQuestion: { ...question, from: 10, maxBands: 1 } }),
    api.postMultiplicationTableBatch({ postMultiplicationTableBatchRequestInner: [{ n: 162, from: 10, maxBands: 1 }] }),
  );
  deepStrictEqual(table.bands.map(({ from, to, outcome }) => [from, to, outcome]), [["10", "17", "L"]]);
  equal(await api.getMultiplicationTableCsv({ ...query, from: "10", maxBands: 1 }), "from,to,outcome\r\n10,17,L\r\n");

  const analysis = await agreed(
    api.getMultiplicationAnalysis(query),
    api.postMultiplicationAnalysis({ multiplicationAnalysisQuestion: question }),
    api.postMultiplicationAnalysisBatch({ postMultiplicationAnalysisBatchRequestInner: ["162"] }),
  );
  deepStrictEqual([analysis.distance, analysis.options[0].move], ["3", "9"]);

  const [failed] = await api.postMultiplicationBatch({ postMultiplicationBatchRequestInner: [{ n: 1 }] });
  ok("error" in failed && failed.error.code === "invalid_input");
}

async function onePile(api: StonesApi) {
  const wide = { n: "10000000000", moves: ["1..5000000000"], rule, includeWinningMoveCount: true } as const;
  const question = { ...wide, moves: [...wide.moves] };
  const pile = await agreed(
    api.getStones(question),
    api.postStones({ stonesQuestion: question }),
    api.postStonesBatch({ postStonesBatchRequestInner: [question] }),
  );
  deepStrictEqual([pile.bestMove, pile.winningMoveCount], [4_999_999_999, "1"]);

  const moves = await agreed(
    api.getStonesMoves({ n: "10", moves: ["1..3", "squares"] }),
    api.postStonesMoves({ stonesMovesQuestion: { n: 10, moves: [2, 3, "squares"] } }),
    api.postStonesMovesBatch({ postStonesMovesBatchRequestInner: [10], moves: ["1..3", "squares"] }),
  );
  deepStrictEqual(moves.ranges.map(({ from, to }) => [from, to]), [["1", "4"], ["9", "9"]]);

  const squares = { n: "9", moves: ["squares"] };
  const analysis = await agreed(
    api.getStonesAnalysis({ ...squares, rule }),
    api.postStonesAnalysis({ stonesAnalysisQuestion: { ...squares, rule } }),
    api.postStonesAnalysisBatch({ postStonesAnalysisBatchRequestInner: [squares], rule }),
  );
  deepStrictEqual([analysis.gameOver, analysis.line], [false, ["9"]]);

  // @ts-expect-error: the types know the rules.
  const refused = api.postStones({ stonesQuestion: { ...squares, rule: "sudden_death" } });
  await rejects(refused, (error: ResponseError) => error.response.status === 400);
}

async function manyPiles(api: StonesApi) {
  const nim = { piles: ["2", "1"], moves: ["1.."], rule } satisfies Parameters<typeof api.getStonesPiles>[0];
  const piles = await agreed(
    api.getStonesPiles(nim),
    api.postStonesPiles({ stonesPilesQuestion: nim }),
    api.postStonesPilesBatch({ stonesPilesQuestion: [nim] }),
  );
  deepStrictEqual([piles.bestMove?.pileIndex, piles.bestMove?.take, piles.nimSum], [0, 1, 3]);

  const game = { moves: ["powers_of_2"], rule } satisfies Parameters<typeof api.getStonesPeriod>[0];
  const table = await agreed(
    api.getStonesTable({ ...game, count: 4 }),
    api.postStonesTable({ stonesTableQuestion: { ...game, count: 4 } }),
    api.postStonesTableBatch({ stonesTableQuestion: [{ ...game, count: 4 }] }),
  );
  equal(table.outcomes, "LWWL");
  equal(await api.getStonesTableCsv({ ...game, count: 1 }), "pile,outcome\r\n0,L\r\n");

  const period = await agreed(
    api.getStonesPeriod(game),
    api.postStonesPeriod({ stonesPeriodQuestion: game }),
    api.postStonesPeriodBatch({ stonesPeriodQuestion: [game] }),
  );
  equal(period.outcomePeriod.period, 3);

  const losing = await agreed(
    api.getStonesLosing({ ...game, to: "7" }),
    api.postStonesLosing({ stonesLosingQuestion: { ...game, to: 7 } }),
    api.postStonesLosingBatch({ stonesLosingQuestion: [{ ...game, to: 7 }] }),
  );
  deepStrictEqual(losing.piles, ["0", "3", "6"]);
}

async function main() {
  equal(BASE_PATH, "http://localhost:8080");
  equal((await new ServiceApi(configuration).getHealth()).status, "ok");
  await multiplication(new MultiplicationApi(configuration));
  await onePile(new StonesApi(configuration));
  await manyPiles(new StonesApi(configuration));
  console.log(JSON.stringify([...called]));
}

main();
