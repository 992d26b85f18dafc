/// How a game ends.
///
/// The last two are the same game whenever 1 is a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Rule {
    /// Who makes the last move wins.
    Normal,
    /// Who makes the last move loses.
    Misere,
    /// Who takes the last stone loses, and so does a player facing stones that no move fits. Stones only.
    LastStoneLoses,
}
