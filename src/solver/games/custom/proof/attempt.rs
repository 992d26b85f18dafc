//! One attempt at a proof: reads the rules, proves that they are sound, and then guesses from ever larger tables until
//! a guess is proved.

use foldhash::HashMap;

use super::definition::{self, PatternKind, VALUE_LIMIT, label_of};
use super::ending::every_game_ends;
use super::guess::{self, Sample};
use super::linear::{Coverage, Model};
use super::proved::Proof;
use super::translator::{Bundle, Translator};
use crate::solver::automata::{Automaton, Layers, Numeration};
use crate::solver::game::list_moves;
use crate::solver::games::custom::{Custom, CustomPile};
use crate::solver::{Budget, Error, Natural, Outcome, Reason, Rule, Solver, Starts, search};

/// The piles of each section in the first table. Each round has twice as many as the one before.
const FIRST_CELLS: usize = 64;
/// The most piles in a table, and the most work that all tables may take.
const MOST_CELLS: usize = 1 << 21;
const MOST_TABLE_WORK: u64 = 1 << 34;

/// Right guesses are proved quickly, and wrong ones can take any time. So the proof of a new guess is allowed only this
/// much work, and as much as the tables have taken.
const LEAST_ALLOWANCE: u64 = 1_000_000;
/// A guess that a larger table gives again is probably right, so its allowance grows by this factor, up to a limit.
const GROWTH_OF_ALLOWANCE: u64 = 8;
const MOST_ALLOWANCE: u64 = 1 << 32;

/// Of the guesses that one table gives by prefixes, only so many are tried: those with the fewest states.
const MOST_TRIES: usize = 3;

/// The work allowed for proving that every game ends, and then for looking for a loop to show.
const ALLOWANCE_FOR_ENDING: u64 = 1 << 30;
const ALLOWANCE_FOR_A_LOOP: u64 = 1 << 22;

/// What is to be proved.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Task {
    /// Its rule is the one that `kind` is about.
    pub game: Custom,
    pub kind: PatternKind,
    pub coverage: Coverage,
}

impl Task {
    pub fn new(game: &Custom, kind: PatternKind, coverage: Coverage) -> Self {
        let rule = if kind == PatternKind::Misere { Rule::Misere } else { Rule::Normal };
        Self { game: game.clone().with_rule(rule).expect("a written game may have either rule"), kind, coverage }
    }
}

struct Guess {
    pattern: Vec<Automaton>,
    /// The work that its proof ran out of, or `None` if it was found to be wrong.
    allowance: Option<u64>,
}

struct Attempt<'a> {
    task: &'a Task,
    model: Model,
    /// The legal moves, in each numeration that has been needed.
    moves: HashMap<Numeration, Vec<Vec<Bundle>>>,
    /// The guesses that have been tried.
    guesses: Vec<Guess>,
    /// The work that all tables have taken.
    table_work: u64,
    /// Its search goes on from one table to the next, and is no part of any other question.
    solver: Solver,
}

/// The side of a box that has about so many cells.
pub fn side_of_box(cells: usize, dimensions: usize) -> usize {
    (cells as f64).powf(1.0 / dimensions as f64).round() as usize
}

/// No budget would give a proof.
fn no_proof(why: &str) -> Error {
    Reason::Time.at_fixed_limit(why)
}

/// Says how far the proof has got, in place of whatever a part of it said when it stopped.
pub fn with_progress(error: Error, progress: &str) -> Error {
    match error {
        Error::Stopped { reason: Reason::Size, .. } => {
            no_proof("a proof would need too many numbers, or too large a factor")
        }
        Error::Stopped { reason, is_fixed_limit: false, .. } => reason.after(progress.into()),
        other => other,
    }
}

/// Tries the tables from `round` on, and leaves in it the one that it has got to.
pub fn prove(task: &Task, round: &mut u32, budget: &mut Budget) -> Result<Proof, Error> {
    let model = Model::new(&task.game.compiled, &task.coverage, budget)?;
    if model.sections.is_empty() {
        return Err(no_proof("the first values fail on every start"));
    }
    let mut attempt = Attempt {
        task,
        model,
        moves: HashMap::default(),
        guesses: Vec::new(),
        table_work: 0,
        solver: Solver::new(0).for_batch(),
    };
    attempt.prove_rules_sound(budget).map_err(|error| with_progress(error, "was checking the rules for a proof"))?;
    loop {
        let side = attempt.side_for(FIRST_CELLS << *round);
        let so_far = format!("no pattern has been proved; the present table has the piles below {side}");
        if (FIRST_CELLS << *round) * attempt.model.sections.len() > MOST_CELLS || attempt.table_work > MOST_TABLE_WORK {
            return Err(no_proof("no pattern was found, in the largest table that a proof may use"));
        }
        let found = attempt.try_table(side, &mut budget.scope());
        if let Some(pattern) = found.map_err(|error| with_progress(error, &so_far))? {
            let moves = attempt.moves.remove(&pattern[0].alphabet().numeration).expect("the proof used these");
            return Ok(Proof::new(task, &attempt.model, pattern, moves, side));
        }
        *round += 1;
    }
}

impl Attempt<'_> {
    /// Proves that no pile meets a fault, and that every game ends. Neither depends on the numeration.
    fn prove_rules_sound(&mut self, budget: &mut Budget) -> Result<(), Error> {
        let moves = {
            let budget = &mut budget.scope();
            let translator = &mut Translator::new(Numeration::BINARY);
            let moves = translator.legal_moves(&self.model, budget)?;
            if let Some((section, piles)) = definition::faults(&self.model, &moves, translator, budget)? {
                return Err(self.fault_among(section, &piles, budget));
            }
            let has_its_allowance = budget.work_left() > ALLOWANCE_FOR_ENDING;
            let ends = match budget
                .run_within(ALLOWANCE_FOR_ENDING, |budget| every_game_ends(&self.model, &moves, translator, budget))
            {
                Err(Reason::Work) if has_its_allowance => false,
                ends => ends?,
            };
            if !ends {
                budget.try_within(ALLOWANCE_FOR_A_LOOP, |budget| self.table(self.side_for(FIRST_CELLS), budget))?;
                return Err(no_proof("no proof was found that every game ends"));
            }
            moves
        };
        self.moves.insert(Numeration::BINARY, moves);
        Ok(())
    }

    /// The fault that the first of some `piles` meets, in the words of the search.
    fn fault_among(&self, section: usize, piles: &Automaton, budget: &mut Budget) -> Error {
        let mut play_first = || {
            let everywhere = vec![0..=i64::MAX as u128; self.model.unknowns.len()];
            let Some(numbers) = Layers::new(piles, &everywhere, budget)?.first(budget)? else { return Ok(None) };
            let pile = CustomPile::from_wide(self.model.numbers(section, numbers.into_iter()))
                .expect("its numbers are below 2^63");
            budget.try_within(ALLOWANCE_FOR_A_LOOP, |budget| {
                list_moves(&self.task.game, &pile, budget, |_, _, _| Ok(true))
            })
        };
        play_first().err().unwrap_or_else(|| no_proof("the rules meet a fault on some large pile"))
    }

    /// What the moves and the guesses take.
    fn bytes(&self) -> usize {
        let moves = self.moves.values().flatten().flatten().map(|bundle| &bundle.moves);
        moves.chain(self.guesses.iter().flat_map(|guess| &guess.pattern)).map(Automaton::bytes).sum()
    }

    /// The side of a box of about so many piles.
    fn side_for(&self, cells: usize) -> usize {
        side_of_box(cells, self.model.unknowns.len())
    }

    /// The labels of the piles whose unknown numbers are below `side`, one section after another.
    fn table(&self, side: usize, budget: &mut Budget) -> Result<Vec<u8>, Error> {
        let dimensions = self.model.unknowns.len() as u32;
        let cells = side.pow(dimensions);
        let model = std::sync::Arc::new(self.model.without_moves());
        let starts = Starts::<CustomPile>::from_fn(cells * self.model.sections.len(), move |index, _| {
            let numbers = (0..dimensions).rev().map(|axis| (index / side.pow(axis) % side) as u128);
            Ok(CustomPile::from_wide(model.numbers(index / cells, numbers)).expect("its numbers are small"))
        });
        let game = &self.task.game;
        if self.task.kind != PatternKind::NimValues {
            let outcomes = search::outcome_column(game, &self.solver, &starts, budget)?;
            return Ok(outcomes.into_iter().map(|outcome| label_of((outcome == Outcome::Win).into()) as u8).collect());
        }
        let label = |value: Natural| match value.to_u64() {
            Some(value) if value < VALUE_LIMIT.into() => Ok(label_of(value as u32) as u8),
            _ => Err(no_proof(&format!("a proof needs nim-values that stay below {VALUE_LIMIT}, and these do not"))),
        };
        search::nim_column(game, &self.solver, &starts, budget)?.into_iter().map(label).collect()
    }

    /// The first guess from the table with this side that is proved.
    fn try_table(&mut self, side: usize, budget: &mut Budget) -> Result<Option<Vec<Automaton>>, Error> {
        budget.hold_existing(self.bytes());
        let work_before = budget.work_left();
        let table = self.table(side, budget)?;
        self.table_work += work_before - budget.work_left();
        let allowance = LEAST_ALLOWANCE + self.table_work;
        let tracks = self.model.tracks(0..=0);
        let cells = table.len() / self.model.sections.len();
        let samples: Vec<Sample<'_>> = table.chunks(cells).map(|labels| Sample { tracks, side, labels }).collect();
        if let Some(pattern) = guess::by_periods(&samples, budget)?
            && self.try_guess(&pattern, allowance, budget)?
        {
            return Ok(Some(pattern));
        }
        let mut patterns = guess::by_prefixes(&samples, budget)?;
        patterns
            .retain(|pattern| !self.guesses.iter().any(|guess| guess.pattern == *pattern && guess.allowance.is_none()));
        for pattern in patterns.into_iter().take(MOST_TRIES) {
            if self.try_guess(&pattern, allowance, budget)? {
                return Ok(Some(pattern));
            }
        }
        Ok(None)
    }

    /// Whether `pattern` is proved within its allowance, which is `first_allowance` if it is new.
    fn try_guess(&mut self, pattern: &[Automaton], first_allowance: u64, budget: &mut Budget) -> Result<bool, Error> {
        let earlier = self.guesses.extract_if(.., |guess| guess.pattern == pattern).next();
        let mut allowance = match earlier {
            Some(guess) => guess.allowance.map(|before| (GROWTH_OF_ALLOWANCE * before).min(MOST_ALLOWANCE)),
            None => Some(first_allowance),
        };
        if let Some(work) = allowance {
            match budget.try_within(work, |budget| self.is_proved(pattern, budget))? {
                Some(true) => return Ok(true),
                Some(false) => allowance = None,
                None => {}
            }
        }
        self.guesses.push(Guess { pattern: pattern.to_vec(), allowance });
        Ok(false)
    }

    /// Fails if the pattern is wrong, but only on piles that no table could show.
    fn is_proved(&mut self, pattern: &[Automaton], budget: &mut Budget) -> Result<bool, Error> {
        let numeration = pattern[0].alphabet().numeration;
        if !self.moves.contains_key(&numeration) {
            match Translator::new(numeration).legal_moves(&self.model, budget) {
                // These moves have too many letters in this numeration.
                Err(Reason::Size) => return Ok(false),
                moves => self.moves.insert(numeration, moves?),
            };
        }
        let moves = &self.moves[&numeration];
        let Some(wrong) = definition::exceptions(pattern, moves, self.task.kind, &self.model, budget)? else {
            return Ok(true);
        };
        let largest_table = vec![0..=self.side_for(MOST_CELLS) as u128; self.model.unknowns.len()];
        if Layers::new(&wrong, &largest_table, budget)?.is_empty() {
            return Err(no_proof("the small piles have a pattern, but it fails on piles too large for a table"));
        }
        Ok(false)
    }
}
