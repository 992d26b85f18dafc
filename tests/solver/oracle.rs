//! The games by their definitions. Nothing here knows a theorem, or shares code with the solver.

pub mod rules;

use std::collections::HashMap;
use std::hash::Hash;

use perfect_play::solver::{Family, MoveItem, Rule};

pub trait Game {
    type Position: Clone + Eq + Hash;
    type Move;

    fn moves(&self, position: &Self::Position) -> Vec<(Self::Move, Self::Position)>;

    /// Whether the player who has no move here has won.
    fn wins_without_a_move(&self, position: &Self::Position) -> bool;
}

pub struct Tree<G: Game> {
    game: G,
    known: HashMap<G::Position, bool>,
}

impl<G: Game> Tree<G> {
    pub fn new(game: G) -> Self {
        Self { game, known: HashMap::new() }
    }

    pub fn mover_wins(&mut self, position: &G::Position) -> bool {
        if let Some(&known) = self.known.get(position) {
            return known;
        }
        let moves = self.game.moves(position);
        let wins = match moves.is_empty() {
            true => self.game.wins_without_a_move(position),
            false => moves.iter().any(|(_, next)| !self.mover_wins(next)),
        };
        self.known.insert(position.clone(), wins);
        wins
    }

    pub fn legal_moves(&self, position: &G::Position) -> Vec<G::Move> {
        self.game.moves(position).into_iter().map(|(legal, _)| legal).collect()
    }

    pub fn winning_moves(&mut self, position: &G::Position) -> Vec<G::Move> {
        let moves = self.game.moves(position).into_iter();
        moves.filter(|(_, next)| !self.mover_wins(next)).map(|(winning, _)| winning).collect()
    }
}

pub struct Multiplying {
    pub n: u128,
    pub moves: Vec<u32>,
    pub rule: Rule,
}

impl Game for Multiplying {
    type Position = u128;
    type Move = u32;

    fn moves(&self, &p: &u128) -> Vec<(u32, u128)> {
        self.moves.iter().filter(|_| p < self.n).map(|&k| (k, p * u128::from(k))).collect()
    }

    fn wins_without_a_move(&self, _: &u128) -> bool {
        self.rule == Rule::Misere
    }
}

pub struct Taking {
    pub moves: Vec<u32>,
    pub rule: Rule,
}

impl Game for Taking {
    type Position = Vec<u64>;
    type Move = (usize, u32);

    fn moves(&self, piles: &Vec<u64>) -> Vec<((usize, u32), Vec<u64>)> {
        let mut found = Vec::new();
        for (index, &pile) in piles.iter().enumerate() {
            for &take in self.moves.iter().filter(|&&take| u64::from(take) <= pile) {
                let mut next = piles.clone();
                next[index] -= u64::from(take);
                found.push(((index, take), next));
            }
        }
        found
    }

    fn wins_without_a_move(&self, piles: &Vec<u64>) -> bool {
        match self.rule {
            Rule::Normal => false,
            Rule::Misere => true,
            _ => piles.iter().all(|&pile| pile == 0),
        }
    }
}

/// Whether the mover wins each single pile below `count`: the same tree, filled in from its leaves.
pub fn wins_table(moves: &[u32], rule: Rule, count: usize) -> Vec<bool> {
    let game = Taking { moves: moves.to_vec(), rule };
    let mut wins: Vec<bool> = Vec::new();
    for pile in 0..count {
        let mut options = moves.iter().filter_map(|&take| pile.checked_sub(take as usize)).peekable();
        wins.push(match options.peek() {
            None => game.wins_without_a_move(&vec![pile as u64]),
            Some(_) => options.any(|left| !wins[left]),
        });
    }
    wins
}

/// For each pile below `count`, the least number that is the value of none of its options.
pub fn nim_table(moves: &[u32], count: usize) -> Vec<u32> {
    let mut values: Vec<u32> = Vec::new();
    for pile in 0..count {
        let mut is_option = vec![false; moves.len() + 1];
        for left in moves.iter().filter_map(|&take| pile.checked_sub(take as usize)) {
            is_option[values[left] as usize] = true;
        }
        values.push(is_option.iter().take_while(|&&found| found).count() as u32);
    }
    values
}

/// The least preperiod and period, if the last `window` values of the table also occur earlier.
pub fn period<T: PartialEq>(table: &[T], window: usize) -> Option<(u64, u64)> {
    let last = table.len() - window;
    let period = (1..last - window).find(|period| table[last - period..][..window] == table[last..])?;
    let preperiod = (0..last - period).rfind(|&at| table[at] != table[at + period]).map_or(0, |at| at + 1);
    Some((preperiod as u64, period as u64))
}

/// Whether the mover wins, and how many moves the game lasts when the winner hurries and the loser delays.
pub type Ending = (bool, u64);

/// The ending of a position whose options have these endings.
pub fn best_ending(options: impl Iterator<Item = Ending> + Clone) -> Option<Ending> {
    let quickest_win = options.clone().filter(|&(wins, _)| !wins).map(|(_, length)| (true, length + 1)).min();
    quickest_win.or_else(|| options.map(|(_, length)| (false, length + 1)).max())
}

/// The ending of each single pile below `count`.
pub fn endings_table(moves: &[u32], rule: Rule, count: usize) -> Vec<Ending> {
    let game = Taking { moves: moves.to_vec(), rule };
    let mut endings: Vec<Ending> = Vec::new();
    for pile in 0..count {
        let options = moves.iter().filter_map(|&take| pile.checked_sub(take as usize)).map(|left| endings[left]);
        endings.push(best_ending(options).unwrap_or_else(|| (game.wins_without_a_move(&vec![pile as u64]), 0)));
    }
    endings
}

/// The ending of any position, from the whole tree below it.
pub fn ending<G: Game>(game: &G, position: &G::Position, known: &mut HashMap<G::Position, Ending>) -> Ending {
    if let Some(&ending) = known.get(position) {
        return ending;
    }
    let options: Vec<Ending> = game.moves(position).iter().map(|(_, next)| ending(game, next, known)).collect();
    let ending = best_ending(options.into_iter()).unwrap_or_else(|| (game.wins_without_a_move(position), 0));
    known.insert(position.clone(), ending);
    ending
}

/// Whether `k` is one of an item's moves, by trial.
pub fn is_move(item: MoveItem, k: u64) -> bool {
    let is_term = |term: &dyn Fn(u64) -> u64| (1..).map(term).find(|&term| term >= k) == Some(k);
    let is_power_of = |base: u64| is_term(&|index| base.pow(index as u32 - 1));
    let least_factor = (2..=k).find(|&factor| k.is_multiple_of(factor));
    match item {
        MoveItem::Range(first, last) => first <= k && k <= last,
        MoveItem::From(first) => first <= k,
        MoveItem::Family(Family::Squares) => is_term(&|index| index * index),
        MoveItem::Family(Family::Cubes) => is_term(&|index| index * index * index),
        MoveItem::Family(Family::Triangular) => is_term(&|index| (1..=index).sum()),
        MoveItem::Family(Family::Fibonacci) => is_term(&|index| (0..index).fold((0, 1), |(a, b), _| (b, a + b)).1),
        MoveItem::Family(Family::Factorials) => is_term(&|index| (1..=index).product()),
        MoveItem::Family(Family::Primes) => least_factor == Some(k),
        MoveItem::Family(Family::PrimePowers) => least_factor.is_some_and(is_power_of),
        MoveItem::Family(Family::PowersOf(base)) => is_power_of(base),
        _ => unimplemented!("{item:?}"),
    }
}

/// The moves of `items` up to `bound`, ascending.
pub fn moves_up_to(items: &[MoveItem], bound: u32) -> Vec<u32> {
    (1..=bound).filter(|&k| items.iter().any(|&item| is_move(item, k.into()))).collect()
}

/// A move on one of several piles: that pile's index, the move as an answer spells it, and what the pile becomes.
pub type PileChange = (usize, String, Vec<u64>);

/// A move as an answer spells it, and what the pile becomes.
pub type Changes = Vec<(String, Vec<u64>)>;

/// Any game of piles, from the changes of one pile.
pub struct Piles<'a> {
    pub changes: &'a dyn Fn(u64) -> Changes,
    pub rule: Rule,
    /// Whether this sum of the piles ends the game.
    pub is_over: &'a dyn Fn(u64) -> bool,
    pub ceiling: u64,
}

impl Game for Piles<'_> {
    type Position = Vec<u64>;
    type Move = PileChange;

    fn moves(&self, piles: &Vec<u64>) -> Vec<(PileChange, Vec<u64>)> {
        let mut found = Vec::new();
        for (index, &pile) in piles.iter().enumerate().filter(|_| !(self.is_over)(piles.iter().sum())) {
            for (name, leaves) in (self.changes)(pile) {
                let mut next = [&piles[..index], &leaves, &piles[index + 1..]].concat();
                next.sort_unstable();
                found.push(((index, name, leaves), next));
            }
        }
        found
    }

    fn wins_without_a_move(&self, piles: &Vec<u64>) -> bool {
        let sum: u64 = piles.iter().sum();
        sum > self.ceiling || self.rule == Rule::Misere || (self.rule == Rule::LastStoneLoses && sum == 0)
    }
}

/// The changes of a pile in the octal game whose digit for each take is `digit`.
pub fn splits(digit: impl Fn(u64) -> u8, parts_must_differ: bool, pile: u64) -> Changes {
    let mut found = Vec::new();
    for take in 0..=pile {
        let left = pile - take;
        let mut add = |leaves| found.push((take.to_string(), leaves));
        if digit(take) & 1 > 0 && left == 0 {
            add(vec![]);
        }
        if digit(take) & 2 > 0 && left > 0 {
            add(vec![left]);
        }
        if digit(take) & 4 > 0 {
            (1..=left / 2)
                .filter(|part| !parts_must_differ || 2 * part != left)
                .for_each(|part| add(vec![part, left - part]));
        }
    }
    found
}

/// The nim-value of each pile below `count` in the octal game with these digits, from every one of its options.
pub fn splitting_table(digits: &[u8], parts_must_differ: bool, count: usize) -> Vec<usize> {
    let mut values: Vec<usize> = Vec::new();
    for pile in 0..count {
        let mut is_option = vec![false; 4096];
        for (take, digit) in digits.iter().enumerate().take(pile + 1) {
            let left = pile - take;
            if (digit & 1 > 0 && left == 0 && take > 0) || (digit & 2 > 0 && left > 0) {
                is_option[values[left]] = true;
            }
            for part in
                (1..=left / 2).take_while(|_| digit & 4 > 0).filter(|part| !parts_must_differ || 2 * part != left)
            {
                is_option[values[part] ^ values[left - part]] = true;
            }
        }
        values.push(is_option.iter().take_while(|&&found| found).count());
    }
    values
}

/// The least preperiod, period and saltus that hold on the last three quarters of `values`. This is evidence, not
/// proof.
pub fn repeat(values: &[i64]) -> Option<(u64, u64, u64)> {
    let count = values.len();
    let quarter = values.len() / 4;
    (1..quarter).find_map(|period| {
        let saltus = values[count - 1] - values[count - 1 - period];
        let preperiod =
            (0..count - period).rfind(|&at| values[at + period] - values[at] != saltus).map_or(0, |at| at + 1);
        (preperiod <= quarter).then_some((preperiod as u64, period as u64, saltus as u64))
    })
}
