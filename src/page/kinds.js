// The kinds of game that the page offers. Each is described once, in `kinds/`, and no other file asks which it has.

import { OWN_GAMES, custom } from "./kinds/custom.js";
import { multiplication } from "./kinds/multiplication.js";
import { race } from "./kinds/race.js";
import { splitting } from "./kinds/splitting.js";
import { piles, stones } from "./kinds/stones.js";

/**
 * @import {Question} from "./api.js"
 * @import {Child} from "./dom.js"
 * @import {Row} from "./endings.js"
 * @import {Page, Sight} from "./pattern.js"
 * @import {Scene} from "./pictures.js"
 * @import {Proof} from "./proof.js"
 * @import {Move, Pile, Position, Range, Reading, Rules} from "./referee.js"
 * @import {Phrase} from "./words.js"
 *
 * @typedef {Record<string, string>} Setup The form's fields as they were typed, by their names in the address.
 *
 * @typedef {object} Field
 * @property {string} label
 * @property {string} first Its value in the first game of this kind.
 * @property {string} [help] Backticks mark what could be typed.
 * @property {{title: string, lines: string[]}} [reference] More help, which opens on a press.
 * @property {string} [ifEmpty] What to say if it is left empty. A field without this is optional.
 * @property {Record<string, string>} [choices] The values and labels of a menu.
 * @property {number} [lines] How many a field of several lines shows at least.
 * @property {string} [alias] Another name that the API has for it.
 * @property {(setup: Setup) => boolean} [isShown]
 *
 * @typedef {object} Offer How the user says a move.
 * @property {{label: string, move: Move | undefined, isOff?: boolean}[]} buttons One is off if its move is not legal.
 * @property {{amount?: string, offset?: string}} inputs The labels of the number fields, if there are any.
 * @property {string} help
 *
 * @typedef {Form & Asking & Moving & Telling} Kind
 *
 * @typedef {object} Form
 * @property {string} name In the address.
 * @property {string} title
 * @property {(setup: Setup) => string} about The rules, in a sentence or two.
 * @property {Record<string, Field>} fields
 * @property {Record<string, string>} [examples] Its own, in place of those of all kinds.
 * @property {(setup: Setup) => Reading} read Has the service read the form, by questions that need no search if it can.
 *
 * @typedef {object} Asking
 * @property {(setup: Setup, most: number) => Question} ask Who wins, with a list of up to `most` moves.
 * @property {string} positionField The field of a question that holds the position.
 * @property {Question} ranking The route that gives distances, and the fields that it needs beside the game's.
 * @property {(position: Position, rules: Rules) => boolean} [isRankable] False where distances would be hopeless.
 * @property {(rules: Rules) => Question} [strategy]
 * @property {(rules: Rules) => Proof} [proof] For a kind whose rule may or may not be provable.
 * @property {(rules: Rules, position: Position) => bigint[] | undefined} [nimValues] If `ask` does not give them.
 * @property {(rules: Rules) => Row} [row] The starts to list, for a kind in which a number may be left open.
 * @property {(option: any) => Move} [toMove] For a kind whose moves are not amounts.
 *
 * @typedef {object} Moving
 * @property {(rules: Rules, position: Position, pile: number) => Range[]} movesOn Empty if the pile has no move.
 * @property {(rules: Rules, position: Position, move: Move) => boolean | undefined} isLegal Nothing if it cannot tell.
 * @property {(rules: Rules, position: Position, move: Move) => string} whyNot Why a move is not legal.
 * @property {(rules: Rules, size: Pile, move: Move) => Pile[]} leaves What a move turns its pile into.
 * @property {(rules: Rules, position: Position, pile: number, text: string) => Move} [readMove] If not an amount.
 * @property {(rules: Rules, position: Position) => boolean} isOver
 * @property {(rules: Rules, position: Position) => number} progress How much has been played, from 0 to 1.
 *
 * @typedef {object} Telling
 * @property {(text: string) => string} [reword] Puts this game's nouns in a sentence of the service's.
 * @property {(setup: Setup) => string | false} [ifTooLarge] A likely cause of a game too hard, or of an overflow.
 * @property {[string, string]} [players] Their names, if the game gives them any.
 * @property {(rules: Rules, position: Position, pile: number) => string | false} [chooser] A radio button's label.
 * @property {(rules: Rules, size: bigint) => string} unit What follows the number of a lone pile.
 * @property {(rules: Rules, position: Position) => string} [total] A line under several piles.
 * @property {(rules: Rules, scene: Scene) => Child[]} draw The picture of one pile.
 * @property {(rules: Rules, position: Position, pile: number, picked?: Move) => Offer} offer
 * @property {(position: Position, move: Move) => Phrase} phrase
 * @property {(move: Move) => string} nameStep A move of a plan, in a word or two.
 * @property {(rules: Rules, position: Position) => string} ending Why a game is over.
 * @property {(rules: Rules, summary?: string) => string | undefined} [howToWin]
 *   The rule for winning, given the sentence of `strategy`. It holds throughout the game.
 * @property {(rules: Rules, answer: any) => string | false} [fact] A footnote to the verdict.
 * @property {{noun: string, page: (rules: Rules, sight: Sight) => Page, blank: (rules: Rules) => Child[]}} pattern
 *   `blank` is the same pattern for pupils to fill in.
 */

/** @type {Kind[]} */
export const KINDS = [stones, piles, splitting, multiplication, race, custom];

export const EXAMPLES = {
  "The game of 21": "?game=stones&n=21&moves=1..3&rule=last_stone_loses",
  Nim: "?game=piles&piles=1,3,5,7&moves=1..&rule=normal",
  Kayles: "?game=splitting&piles=11&moves=kayles",
  "Race to 100": "?game=race&piles=0&target=100&moves=%2B1..10",
  "Add 1 or double": "?game=race&piles=7,31&target=77&moves=%2B1,*2",
  "An exam task": "?game=race&piles=7,S&target=77&moves=%2B1,*2",
  "Wythoff’s game": OWN_GAMES["Wythoff’s game"],
  "Grundy’s game": "?game=splitting&piles=12&moves=grundy",
  "Subtract a square": "?game=stones&n=75&moves=squares&rule=normal",
  "A late pattern": "?game=stones&n=400&moves=1,8,22,23&rule=normal",
  "A googol of stones": "?game=stones&n=10^100&moves=1,3,4&rule=normal",
  "Stan and Ollie": "?game=multiplication&n=34012226",
};
