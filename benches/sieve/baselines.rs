//! What the sieve is measured against, each written to be as quick as its method allows.

/// The forward sieve: one byte a position, and each losing position marks the wins above it. Whether `n` is won.
#[inline(never)]
pub fn forward_sieve(moves: &[u32], n: usize) -> bool {
    let mut wins = vec![false; n + 1];
    let mut fitting = moves;
    for position in 0..n {
        if !wins[position] {
            while fitting.last().is_some_and(|&k| position + k as usize > n) {
                fitting = &fitting[..fitting.len() - 1];
            }
            let above = &mut wins[position..];
            // Unrolled, because the speed of so short a loop otherwise depends on where the linker puts it.
            let (eights, rest) = fitting.as_chunks::<8>();
            eights.iter().for_each(|eight| eight.iter().for_each(|&k| above[k as usize] = true));
            rest.iter().for_each(|&k| above[k as usize] = true);
        }
    }
    wins[n]
}

/// The plain table, which stops at a position's first winning move. Whether `n` is won.
#[inline(never)]
pub fn plain_table(moves: &[u32], n: usize) -> bool {
    let mut wins = vec![false; n + 1];
    for position in 0..=n {
        wins[position] = moves.iter().map_while(|&k| position.checked_sub(k as usize)).any(|left| !wins[left]);
    }
    wins[n]
}

/// The plain table of nim-values. The value of `n`.
#[inline(never)]
pub fn plain_nim_table(moves: &[u32], n: usize) -> u32 {
    let mut values = vec![0u32; n + 1];
    let mut last_seen = vec![u32::MAX; moves.len() + 1];
    for position in 0..=n {
        for left in moves.iter().map_while(|&k| position.checked_sub(k as usize)) {
            last_seen[values[left] as usize] = position as u32;
        }
        values[position] = last_seen.iter().take_while(|&&seen| seen == position as u32).count() as u32;
    }
    values[n]
}
