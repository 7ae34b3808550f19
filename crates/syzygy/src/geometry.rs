//! The numberings of squares by which the format leaves out mirror images. Squares run from a1 = 0.

use std::sync::LazyLock;

/// The ways to place two kings, and three different pieces, up to symmetry.
pub(crate) const KING_PAIRS: u64 = 462;
pub(crate) const TRIPLES: u64 = 31_332;

/// b1, c1, d1, c2, d2 and d3, then the diagonal from a1 to d4.
const TRIANGLE: [u8; 10] = [1, 2, 3, 10, 11, 19, 0, 9, 18, 27];

pub(crate) fn file(square: u8) -> u8 {
    square % 8
}

pub(crate) fn rank(square: u8) -> u8 {
    square / 8
}

pub(crate) fn is_on_diagonal(square: u8) -> bool {
    file(square) == rank(square)
}

/// The ways to choose `k` things of `n`.
pub(crate) fn choose(n: u64, k: usize) -> u64 {
    (0..k as u64).fold(1, |ways, taken| ways * n.saturating_sub(taken) / (taken + 1))
}

/// Numbers a pawn's squares from 47 down: the edge files first, and each from its lowest rank.
pub(crate) fn pawn_number(square: u8) -> u64 {
    let from_edge = file(square).min(7 - file(square));
    u64::from(47 - 12 * from_edge - 2 * (rank(square) - 1) - u8::from(file(square) > 3))
}

/// The placements of `count` pawns whose leader is on `file`, below `rank`.
pub(crate) fn pawn_placements(count: usize, file: u8, rank: u8) -> u64 {
    (1..rank).map(|lower| choose(pawn_number(8 * lower + file), count - 1)).sum()
}

/// The number of a pair of kings, of which the first is in the triangle.
pub(crate) fn king_pair(first: u8, second: u8) -> Option<u64> {
    static PAIRS: LazyLock<Vec<(u8, u8)>> = LazyLock::new(|| {
        let all = TRIANGLE.into_iter().flat_map(|first| (0..64).map(move |second| (first, second)));
        let apart = |a: u8, b: u8| file(a).abs_diff(file(b)) > 1 || rank(a).abs_diff(rank(b)) > 1;
        let mut pairs: Vec<_> = all
            .filter(|&(a, b)| apart(a, b) && !(is_on_diagonal(a) && rank(b) > file(b)))
            .collect();
        pairs.sort_by_key(|&(a, b)| is_on_diagonal(a) && is_on_diagonal(b));
        pairs
    });
    PAIRS.iter().position(|&pair| pair == (first, second)).map(|number| number as u64)
}

/// The number of three pieces' squares. The first is in the triangle, and the first that is off the
/// diagonal is below it. The placements come in four runs, by how many pieces start on the diagonal.
pub(crate) fn triple([a, b, c]: [u8; 3]) -> Option<u64> {
    const RUNS: [u64; 3] = [6 * 63 * 62, 4 * 28 * 62, 4 * 7 * 28];
    // A square that an earlier piece holds is left out of the count.
    let (b_skips, c_skips) = (u64::from(b > a), u64::from(c > a) + u64::from(c > b));
    let [a_rank, b_rank, c_rank] = [a, b, c].map(|square| u64::from(rank(square)));
    let run = [a, b, c].into_iter().take_while(|&square| is_on_diagonal(square)).count();
    let within_run = match run {
        0 => {
            let first = TRIANGLE.iter().position(|&square| square == a)? as u64;
            (first * 63 + u64::from(b) - b_skips) * 62 + u64::from(c) - c_skips
        }
        1 => (a_rank * 28 + below_diagonal(b)) * 62 + u64::from(c) - c_skips,
        2 => (a_rank * 7 + b_rank - b_skips) * 28 + below_diagonal(c),
        _ => (a_rank * 7 + b_rank - b_skips) * 6 + c_rank - c_skips,
    };
    Some(RUNS[..run].iter().sum::<u64>() + within_run)
}

/// Numbers the 28 squares below the diagonal.
fn below_diagonal(square: u8) -> u64 {
    let (file, rank) = (u64::from(file(square)), u64::from(rank(square)));
    rank * (15 - rank) / 2 + file - rank - 1
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn the_numberings_have_no_gap_and_no_clash() {
        let pairs = TRIANGLE.into_iter().flat_map(|a| (0..64).filter_map(move |b| king_pair(a, b)));
        assert_eq!(pairs.collect::<BTreeSet<_>>(), (0..KING_PAIRS).collect());

        let mut triples = Vec::new();
        for squares in TRIANGLE
            .into_iter()
            .flat_map(|a| (0..4096).map(move |n| [a, (n / 64) as u8, (n % 64) as u8]))
        {
            let first_off = squares.into_iter().find(|&square| !is_on_diagonal(square));
            if BTreeSet::from(squares).len() == 3
                && first_off.is_none_or(|off| file(off) > rank(off))
            {
                triples.extend(triple(squares));
            }
        }
        triples.sort_unstable();
        assert_eq!(triples, Vec::from_iter(0..TRIPLES));

        assert_eq!((8..56).map(pawn_number).collect::<BTreeSet<_>>(), (0..48).collect());
    }
}
