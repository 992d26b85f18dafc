// A client typed by `openapi.yaml`. It prints an answer from each game.

import createClient from "openapi-fetch";

import type { paths } from "./generated/schema.js";

const api = createClient<paths>({ baseUrl: process.argv[2] });
const product = await api.GET("/multiplication", { params: { query: { n: "162", moves: [2, 9] } } });
const pile = await api.POST("/stones", { body: { n: 17, moves: [1, 3, 4] } });
const batch = await api.POST("/multiplication/batch", { body: [17, { n: "1" }] });
// @ts-expect-error: the types know the rules.
const refused = await api.POST("/stones", { body: { n: 17, moves: [1], rule: "sudden_death" } });

const moves: number[] | undefined = product.data?.winning_moves;
const winner: "first" | "second" | undefined = pile.data?.winner;
const items = Array.isArray(batch.data) ? batch.data.map((item) => ("error" in item ? item.error.code : item.verdict)) : [];
console.log(JSON.stringify({ moves, winner, items, field: refused.error?.field }));
