//! Chomp: bite a square off a bar of chocolate, with all that lies above it and to its right. The bottom left square is
//! poisoned. `cargo run --example chomp -- 8 10` prints the number of winning first bites of an 8 by 10 bar.

use perfect_play::solver::{Budget, Error, Game, Listing, Options, Solver};

#[derive(Clone, PartialEq, Eq, Hash)]
struct Chomp;

impl Game for Chomp {
    /// The length of each row, from the bottom up.
    type Pile = Vec<u8>;
    /// The row and the column of the bite.
    type Move = (usize, u8);

    fn moves(&self, bar: &Vec<u8>, options: &mut Options<'_, Self>) -> Result<(), Error> {
        for (row, &length) in bar.iter().enumerate() {
            // Nobody bites the poison, so a player who has only that left has no move, and loses.
            for column in u8::from(row == 0)..length {
                let mut rest = bar.clone();
                rest[row..].iter_mut().for_each(|length| *length = column.min(*length));
                options.add((row, column), &[rest])?;
            }
        }
        Ok(())
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let sizes: Vec<u8> = std::env::args().skip(1).map(|size| size.parse()).collect::<Result<_, _>>()?;
    let [rows, columns] = sizes[..] else { return Err("give the numbers of rows and columns, such as 8 10".into()) };
    let bar = vec![columns; rows.into()];
    let solution = Solver::default().solution(&Chomp, &[bar], Listing::default(), &mut Budget::default())?;
    println!("{}", solution.winning_moves.len());
    Ok(())
}
