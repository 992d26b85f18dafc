//! The grammar of moves, of their clauses, and of the values that a loop goes through.

use super::cursor::Cursor;
use super::doubts;
use super::slips::{ASSIGNS_NOTHING, advice_for};
use crate::solver::Error;
use crate::solver::games::custom::pile::MOST_LEAVES;
use crate::solver::games::custom::source::Source;
use crate::solver::games::custom::syntax::{Clause, Expression, LoopValues, Move, MoveList};

pub fn read_moves(source: Source, names: &[String]) -> Result<MoveList, Error> {
    let mut cursor = Cursor::new(&source, true, names)?;
    let mut list = Vec::new();
    while cursor.has_another_item() {
        list.push(cursor.one_move()?);
    }
    match &list[..] {
        [] => Err(source.fault(0, format!("there is no move; write one such as `{}`", cursor.example("-1")))),
        [only] if only.piles.len() > 1 && only.clauses.is_empty() => Err(source.fault(
            0,
            "this is one move that leaves several piles; drop the square brackets if each is a move, or add `if 1` if \
             one move leaves them all",
        )),
        _ => Ok(MoveList { source, list }),
    }
}

impl Cursor<'_> {
    fn one_move(&mut self) -> Result<Move, Error> {
        let start = self.next;
        let first = self.peek();
        if matches!(first.text, "+" | "*" | "/" | "//" | "for" | "if") {
            return Err(self.fault(first, format!("this move lacks its start; {}", self.what_a_move_is())));
        }
        let (piles, clauses) = self
            .comprehension(|this| if this.take("[") { this.list("]", Self::pile) } else { Ok(vec![this.pile()?]) })?;
        if piles.len() > MOST_LEAVES {
            return Err(self.fault(first, format!("a move may leave at most {MOST_LEAVES} piles")));
        }
        let is_all_zeros = piles.iter().flatten().all(|number| number.literal() == Some(0));
        if !is_all_zeros && !self.mentions_the_pile(start) {
            return Err(self.fault(first, format!("this move does not mention the pile; {}", self.what_a_move_is())));
        }
        let r#move = Move { place: first.place, piles, clauses };
        doubts::check_move(&r#move, self.source)?;
        Ok(r#move)
    }

    fn what_a_move_is(&self) -> String {
        let take = self.example("-3");
        let double = self.example("*2");
        format!("a move is what the pile becomes, so write `{take}` to take 3, or `{double}` to double")
    }

    fn pile(&mut self) -> Result<Vec<Expression>, Error> {
        let first = self.peek();
        if self.pile_size == 1 {
            return Ok(vec![self.number_of_a_pile()?]);
        }
        let numbers = if self.take("(") { self.list(")", Self::number_of_a_pile)? } else { Vec::new() };
        if numbers.len() != self.pile_size {
            let size = self.pile_size;
            let example = self.example("-1");
            let why = format!("a pile here is {size} numbers in round brackets, one for each name, as in `{example}`");
            return Err(self.fault(first, why));
        }
        Ok(numbers)
    }

    /// Reads a number, but not `n = n-1` or `n <- n-1`, which were not meant as comparisons.
    fn number_of_a_pile(&mut self) -> Result<Expression, Error> {
        if let [name, sign, ..] = self.tokens[self.next..] {
            let is_arrow = self.source.text()[sign.place.into()..].starts_with("<-");
            if name.is_word() && (sign.text == "=" || is_arrow) {
                return Err(self.fault(sign, ASSIGNS_NOTHING));
            }
        }
        if self.pile_size > 1 {
            doubts::check_swap_of_players(&self.tokens[self.next..], self.source)?;
        }
        self.number()
    }

    /// Reads one item: what `body` reads, and then any clauses.
    ///
    /// The body is written first, but uses the names that the clauses bring in. So this reads the clauses, and then
    /// comes back for the body.
    pub fn comprehension<Body>(
        &mut self,
        body: impl FnOnce(&mut Self) -> Result<Body, Error>,
    ) -> Result<(Body, Vec<Clause>), Error> {
        const EXPECTED: &str = "an operator, `for`, `if` or a comma";
        let start = self.next;
        let outer_names = self.names.len();
        let outer_nesting = self.nesting;

        let first_clause = self.find_in_item(&["for", "if"]);
        self.next = first_clause;
        let clauses = self.clauses()?;
        self.expect_end_of_item(EXPECTED)?;
        let end = self.next;

        self.next = start;
        let body = body(self)?;
        if self.next != first_clause {
            return Err(self.unexpected(EXPECTED));
        }

        self.next = end;
        self.names.truncate(outer_names);
        self.nesting = outer_nesting;
        Ok((body, clauses))
    }

    fn clauses(&mut self) -> Result<Vec<Clause>, Error> {
        let mut clauses = Vec::new();
        loop {
            if self.take("for") {
                self.nest()?;
                let name = self.new_name()?;
                if !self.take("in") {
                    let why = "expected `in`, as in `for k in 1..3`; each name has a `for` of its own";
                    return Err(self.fault(self.peek(), why));
                }
                clauses.push(Clause::For(self.values(Self::number)?));
                self.names.push(name.text);
            } else if self.take("if") {
                clauses.push(Clause::If(self.condition()?));
            } else {
                return Ok(clauses);
            }
        }
    }

    /// Whether the next token starts some values that are not a range.
    pub fn is_at_a_list(&self) -> bool {
        matches!(self.peek().text, "[" | "divisors" | "digits")
    }

    /// Reads some values. If they are a range, `end` reads each of its ends.
    pub fn values(&mut self, end: fn(&mut Self) -> Result<Expression, Error>) -> Result<LoopValues, Error> {
        let token = self.peek();
        if self.take("[") {
            let items = self.list("]", Self::number)?;
            items.iter().try_for_each(|item| doubts::check_list_item(item, self.source))?;
            return Ok(LoopValues::List(items));
        }
        if self.take("divisors") {
            let [number] = self.arguments(token)?;
            return Ok(LoopValues::Divisors(token.place, number));
        }
        if self.take("digits") {
            let [number] = self.arguments(token)?;
            return Ok(LoopValues::Digits(token.place, number));
        }
        if token.text == "(" && self.has_comma_in_next_brackets() {
            return Err(self.fault(token, "a list has square brackets, as in `[1, 3, 4]`"));
        }
        let first = end(self)?;
        if !self.take("..") {
            const VALUES: &str = "expected values: `1..3`, `[1, 3, 4]`, `divisors(n)` or `digits(n)`";
            return Err(self.fault(token, advice_for(self.peek().text).unwrap_or(VALUES)));
        }
        self.rest_of_range(first, end)
    }

    /// Reads what follows the two dots of a range.
    pub fn rest_of_range(
        &mut self,
        first: Expression,
        end: fn(&mut Self) -> Result<Expression, Error>,
    ) -> Result<LoopValues, Error> {
        if self.next == self.find_in_item(&["for", "if"]) {
            return Err(self.source.fault(first.place, "this range has no end; give it one, as in `1..n`"));
        }
        let last = end(self)?;
        doubts::check_end_of_range(&last, self.source)?;
        Ok(LoopValues::Range(first, last))
    }

    fn has_comma_in_next_brackets(&self) -> bool {
        let depth = self.peek().depth;
        let mut inside = self.tokens[self.next + 1..].iter().take_while(|token| token.depth > depth);
        inside.any(|token| token.depth == depth + 1 && token.text == ",")
    }
}
