//! The index: the number of each placement of an ending's pieces.
//!
//! Its digits are the side to move, the *slice* (both homes), and one for each kind of attacker.
//! Of two slices that mirror each other only one is kept. A symmetric slice is kept whole,
//! and so is every slice of an ending that tells soldiers apart.

use arrayvec::ArrayVec;
use core_bitboard::Color;
use core_bitboard::xiangqi::Role;

use crate::board::{Board, MOST_PIECES, points};
use crate::ending::is_attacker;
use crate::home::{HOME_ROLES, Homes, key_part};
use crate::{Bitboard, Ending, Piece, Position, Square};

pub(crate) const MOST_ATTACKERS: usize = 6;

/// Where some like pieces stand.
type Set = ArrayVec<Square, 5>;

/// Every set of `count` points, ordered by their last point, then by the one before, and so on.
pub(crate) fn combinations(points: &[Square], count: usize) -> Vec<Set> {
    let Some(fewer) = count.checked_sub(1) else { return vec![Set::new()] };
    let ending_at = |last: usize| {
        combinations(&points[..last], fewer).into_iter().map(move |mut set| {
            set.push(points[last]);
            set
        })
    };
    (fewer..points.len()).flat_map(ending_at).collect()
}

fn binomial(n: usize, k: usize) -> usize {
    (0..k).fold(1, |product, taken| product * n.saturating_sub(taken) / (taken + 1))
}

impl Ending {
    /// The number of entries in its table, legal or not. The largest endings overflow an integer.
    pub fn entries(self) -> f64 {
        let [red, black] = Color::ALL.map(|color| Homes::new(self, color));
        let pairs = red.list.len() * black.list.len();
        let unpaired =
            if self.tells_soldiers_apart() { pairs } else { red.symmetric() * black.symmetric() };
        let twice_slices = pairs + unpaired;
        let attackers = self.kinds().filter(|piece| is_attacker(piece.role));
        let digits = attackers.map(|piece| binomial(points(piece).len(), self.count(piece)) as f64);
        digits.product::<f64>() * twice_slices as f64
    }

    /// Whether an [`Indexer`] can number its entries.
    pub(crate) fn has_index(self) -> bool {
        self.attackers() <= MOST_ATTACKERS && self.entries() < (usize::MAX / 4) as f64
    }
}

/// The attackers of one kind, which make one digit.
struct Group {
    slots: std::ops::Range<usize>,
    stride: usize,
    /// By digit.
    sets: Vec<Set>,
    /// By digit, that of the mirror image.
    mirrors: Vec<u32>,
    /// What the first, second... piece in the order of points adds to the digit, by its point.
    parts: Vec<[u32; Square::COUNT]>,
}

impl Group {
    fn new(piece: Piece, slots: std::ops::Range<usize>, stride: usize) -> Self {
        let points = points(piece);
        let parts =
            (1..=slots.len()).map(|nth| by_point(&points, |place| binomial(place, nth) as u32));
        let (parts, sets) = (parts.collect(), combinations(&points, slots.len()));
        let mut group = Self { slots, stride, sets, mirrors: Vec::new(), parts };
        let mirrored = |set: &Set| set.iter().map(|square| square.mirrored()).collect::<Set>();
        group.mirrors = group.sets.iter().map(|set| group.digit(&mirrored(set)) as u32).collect();
        group
    }

    #[inline]
    fn digit(&self, squares: &[Square]) -> usize {
        let nth = |square| squares.iter().filter(|&other| other < square).count();
        squares.iter().map(|square| self.parts[nth(square)][square.index()] as usize).sum()
    }
}

fn by_point<T: Copy + Default>(points: &[Square], of: impl Fn(usize) -> T) -> [T; Square::COUNT] {
    let mut table = [T::default(); Square::COUNT];
    for (place, point) in points.iter().enumerate() {
        table[point.index()] = of(place);
    }
    table
}

/// How the index follows the piece in one slot.
enum Weights {
    /// What it adds to its home's key, by point.
    Home([usize; Square::COUNT]),
    /// What it adds to the index, by point.
    Single([usize; Square::COUNT]),
    /// It shares its digit with like pieces.
    Shared,
}

/// Where the placements with one pair of homes are.
#[derive(Clone, Copy)]
struct Pair {
    slice: u32,
    mirrored: bool,
    symmetric: bool,
}

/// Turns the boards of one ending into indexes and back.
pub(crate) struct Indexer {
    pub(crate) ending: Ending,
    /// By slot: the generals, Red's defenders, Black's, then the attackers.
    pieces: Vec<Piece>,
    weights: Vec<Weights>,
    /// By [`Piece::index`].
    first_slots: [u8; Piece::COUNT],
    homes: [Homes; 2],
    /// By the numbers of Red's home and Black's.
    pairs: Vec<Pair>,
    /// By slice, the numbers of its homes.
    slices: Vec<[u16; 2]>,
    /// The lowest digit first.
    groups: Vec<Group>,
    slice_len: usize,
}

impl Indexer {
    /// The ending must pass [`Ending::has_index`].
    pub(crate) fn new(ending: Ending) -> Self {
        let homes = Color::ALL.map(|color| Homes::new(ending, color));
        let (pairs, slices) = pair_up(&homes, !ending.tells_soldiers_apart());
        let (mut pieces, mut weights, mut groups) = (Vec::new(), Vec::new(), Vec::new());
        let (mut first_slots, mut slice_len) = ([0; Piece::COUNT], 1);

        let generals = Color::ALL.map(|color| Role::General.of(color));
        let defenders = Color::ALL.map(|color| [HOME_ROLES[1].of(color), HOME_ROLES[2].of(color)]);
        let attackers = ending.kinds().filter(|piece| is_attacker(piece.role));
        for piece in generals.into_iter().chain(defenders.concat()).chain(attackers) {
            let (slots, points) = (pieces.len()..pieces.len() + ending.count(piece), points(piece));
            first_slots[piece.index()] = slots.start as u8;
            pieces.resize(slots.end, piece);
            weights.resize_with(slots.end, || match (is_attacker(piece.role), slots.len()) {
                (false, _) => Weights::Home(by_point(&points, |place| key_part(piece.role, place))),
                (true, 1) => Weights::Single(by_point(&points, |place| place * slice_len)),
                (true, _) => Weights::Shared,
            });
            if is_attacker(piece.role) {
                let group = Group::new(piece, slots, slice_len);
                slice_len *= group.sets.len();
                groups.push(group);
            }
        }
        Self { ending, pieces, weights, first_slots, homes, pairs, slices, groups, slice_len }
    }

    pub(crate) fn len(&self) -> usize {
        2 * self.slices.len() * self.slice_len
    }

    /// How many real placements an index stands for.
    pub(crate) fn multiplicity(&self, index: usize) -> u64 {
        let [red, black] = self.slices[index / self.slice_len % self.slices.len()];
        let is_symmetric = self.pair([red.into(), black.into()]).symmetric;
        if is_symmetric || self.slices.len() == self.pairs.len() { 1 } else { 2 }
    }

    pub(crate) fn index_of_position(&self, position: &Position, swapped: bool) -> usize {
        let squares = position.occupied().into_iter();
        let placed = squares.filter_map(|square| Some((position.piece_at(square)?, square)));
        self.index_of(placed, position.turn(), swapped)
    }

    /// The index of the ending's pieces, given in any order, and with their colours `swapped`.
    #[inline]
    pub(crate) fn index_of(
        &self,
        placed: impl Iterator<Item = (Piece, Square)>,
        turn: Color,
        swapped: bool,
    ) -> usize {
        let (mut squares, mut next_slots) = ([Square::A0; MOST_PIECES], self.first_slots);
        for (mut piece, mut square) in placed {
            if swapped {
                (piece.color, square) = (!piece.color, square.seen_by(Color::Black));
            }
            let slot = &mut next_slots[piece.index()];
            squares[usize::from(*slot)] = square;
            *slot += 1;
        }
        self.index(&squares, if swapped { !turn } else { turn })
    }

    /// The index of the pieces' points, given by slot.
    #[inline]
    pub(crate) fn index(&self, squares: &[Square; MOST_PIECES], turn: Color) -> usize {
        let mut keys = [0; 2];
        for ((weights, piece), square) in self.weights.iter().zip(&self.pieces).zip(squares) {
            let Weights::Home(parts) = weights else { break };
            keys[piece.color.index()] += parts[square.index()];
        }
        let pair = self.pair_of_keys(keys);
        let part = |group: &Group| {
            let digit = group.digit(&squares[group.slots.clone()]);
            group.stride * if pair.mirrored { group.mirrors[digit] as usize } else { digit }
        };
        self.start(turn, pair.slice as usize) + self.groups.iter().map(part).sum::<usize>()
    }

    /// The placement that has an index.
    #[inline]
    pub(crate) fn node(&self, index: usize) -> Node<'_> {
        let (slice, offset) = (index / self.slice_len, index % self.slice_len);
        let (turn, slice) = match slice.checked_sub(self.slices.len()) {
            Some(slice) => (Color::Black, slice),
            None => (Color::White, slice),
        };
        let (mut squares, mut occupied) = ([Square::A0; MOST_PIECES], Bitboard::EMPTY);
        let (mut keys, mut slot) = ([0; 2], 2);
        for side in 0..2 {
            let home = &self.homes[side].list[usize::from(self.slices[slice][side])];
            (keys[side], squares[side]) = (home.key, home.squares[0]);
            occupied |= home.occupied;
            for &square in &home.squares[1..] {
                squares[slot] = square;
                slot += 1;
            }
        }
        let (mut rest, mut mirror_offset) = (offset, 0);
        for group in &self.groups {
            let digit = rest % group.sets.len();
            rest /= group.sets.len();
            mirror_offset += group.mirrors[digit] as usize * group.stride;
            for &square in &group.sets[digit] {
                squares[slot] = square;
                occupied |= square.bit();
                slot += 1;
            }
        }
        let board = Board { pieces: &self.pieces, squares, occupied, turn };
        let turned = self.start(!turn, slice) + offset;
        Node { board, indexer: self, keys, turned, offsets: [offset, mirror_offset] }
    }

    #[inline]
    fn start(&self, turn: Color, slice: usize) -> usize {
        (turn.index() * self.slices.len() + slice) * self.slice_len
    }

    #[inline]
    fn pair(&self, [red, black]: [usize; 2]) -> Pair {
        self.pairs[red * self.homes[1].list.len() + black]
    }

    #[inline]
    fn pair_of_keys(&self, [red, black]: [usize; 2]) -> Pair {
        self.pair([self.homes[0].number(red), self.homes[1].number(black)])
    }
}

/// Gives a slice to each pair of homes, unless it `folds` onto a mirror image that comes earlier.
fn pair_up([red, black]: &[Homes; 2], folds: bool) -> (Vec<Pair>, Vec<[u16; 2]>) {
    let (mut pairs, mut slices) = (Vec::<Pair>::new(), Vec::new());
    for ours in 0..red.list.len() {
        for theirs in 0..black.list.len() {
            let mirror = red.mirror(ours) * black.list.len() + black.mirror(theirs);
            if let Some(&earlier) = pairs.get(mirror).filter(|_| folds) {
                pairs.push(Pair { mirrored: true, ..earlier });
            } else {
                let symmetric = folds && mirror == pairs.len();
                pairs.push(Pair { slice: slices.len() as u32, mirrored: false, symmetric });
                slices.push([ours as u16, theirs as u16]);
            }
        }
    }
    (pairs, slices)
}

/// A board with the digits of its index, from which those of its neighbours follow cheaply.
pub(crate) struct Node<'a> {
    pub(crate) board: Board<'a>,
    indexer: &'a Indexer,
    keys: [usize; 2],
    /// The index with the other side to move.
    turned: usize,
    /// The attackers' digits, as they are and mirrored.
    offsets: [usize; 2],
}

impl Node<'_> {
    /// Whether `test` passes every quiet move, given as its slot, its target and the index after
    /// it. Illegal moves are among them.
    #[inline]
    pub(crate) fn all_quiet_moves(
        &self,
        mut test: impl FnMut(usize, Square, usize) -> bool,
    ) -> bool {
        self.board.slots(self.board.turn).all(|slot| {
            let mut targets = self.board.quiet_targets(slot).into_iter();
            targets.all(|to| test(slot, to, self.neighbours(slot, to).0))
        })
    }

    /// Visits every index from which a quiet move leads here. Illegal boards are among them.
    #[inline]
    pub(crate) fn for_each_predecessor(&self, mut visit: impl FnMut(usize)) {
        for slot in self.board.slots(!self.board.turn) {
            for from in self.board.quiet_origins(slot) {
                let (index, mirror) = self.neighbours(slot, from);
                visit(index);
                mirror.into_iter().for_each(&mut visit);
            }
        }
    }

    /// The index with a piece moved and the turn changed. If that enters a symmetric slice, also
    /// the index of the mirror image.
    #[inline(always)]
    pub(crate) fn neighbours(&self, slot: usize, to: Square) -> (usize, Option<usize>) {
        let (Self { board, indexer, .. }, from) = (self, self.board.squares[slot]);
        match &indexer.weights[slot] {
            Weights::Single(parts) => (self.turned - parts[from.index()] + parts[to.index()], None),
            Weights::Shared => (indexer.index(&board.after(slot, to).squares, !board.turn), None),
            Weights::Home(parts) => {
                let mut keys = self.keys;
                let key = &mut keys[board.pieces[slot].color.index()];
                *key = *key - parts[from.index()] + parts[to.index()];
                let pair = indexer.pair_of_keys(keys);
                let start = indexer.start(!board.turn, pair.slice as usize);
                let index = start + self.offsets[usize::from(pair.mirrored)];
                (index, pair.symmetric.then_some(start + self.offsets[1]))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn mirror_images_share_an_entry_unless_soldiers_are_told_apart() {
        for (name, is_shared) in [("KPPvKAB", true), ("KNvKPP", false), ("KCCAvKPB", true)] {
            let ending: Ending = name.parse().unwrap();
            let indexer = Indexer::new(ending);
            assert_eq!(indexer.len() as f64, ending.entries());
            for index in (0..indexer.len()).step_by(99_991) {
                let Board { squares, turn, .. } = indexer.node(index).board;
                if indexer.node(index).board.has_overlap() {
                    continue;
                }
                assert_eq!(indexer.index(&squares, turn), index);
                let mirror = indexer.index(&squares.map(Square::mirrored), turn);
                if squares[0].file() != 4 {
                    assert_eq!(mirror == index, is_shared);
                    assert_eq!(indexer.multiplicity(index) == 2, is_shared);
                }
            }
        }
    }
}
