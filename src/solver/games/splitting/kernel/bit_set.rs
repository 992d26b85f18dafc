//! Sets of nim-values or of their codes, at a bit a member.

/// A piece of a set. It is as narrow as a lane that every vector back end can shift by its own amount.
pub type SetPiece = u32;
pub const PIECE_BITS: usize = SetPiece::BITS as usize;

#[inline(always)]
pub fn insert(set: &mut [SetPiece], member: u16) {
    set[usize::from(member) / PIECE_BITS] |= 1 << (usize::from(member) % PIECE_BITS);
}

#[inline(always)]
pub fn first_missing(set: &[SetPiece]) -> usize {
    let full = set.iter().take_while(|&&word| word == SetPiece::MAX).count();
    PIECE_BITS * full + set.get(full).map_or(0, |word| word.trailing_ones() as usize)
}

/// The word at `index` of the set that has only `member`.
#[inline(always)]
pub fn word_of_one(member: u16, index: usize) -> SetPiece {
    SetPiece::unbounded_shl(1, SetPiece::from(member) ^ (PIECE_BITS * index) as SetPiece)
}

/// The codes of `COUNT` splits of `stones`, whose smaller parts are `first` and up.
#[inline(always)]
pub fn splits<const COUNT: usize>(codes: &[u16], stones: usize, first: usize) -> [u16; COUNT] {
    let small: &[u16; COUNT] = codes[first..].first_chunk().expect("the splits fit");
    let large: &[u16; COUNT] = codes[..=stones - first].last_chunk().expect("the splits fit");
    let mut splits = [0; COUNT];
    for at in 0..COUNT {
        splits[at] = small[at] ^ large[COUNT - 1 - at];
    }
    splits
}

/// The word at `index` of the set of `members`, which are an even number.
#[inline(always)]
pub fn word_of<const COUNT: usize>(members: &[u16; COUNT], index: usize) -> SetPiece {
    // Two members share a lane, since taking a lane apart is quicker than widening a vector.
    let mut bytes = [[0; 2]; COUNT];
    let mut word = 0;
    for at in 0..COUNT {
        bytes[at] = members[at].to_ne_bytes();
    }
    for &pair in bytes.as_flattened().as_chunks().0 {
        let pair = SetPiece::from_ne_bytes(pair);
        word |= word_of_one(pair as u16, index) | word_of_one((pair >> 16) as u16, index);
    }
    word
}
