//! A position: the board, with the key, counters and square lookup that playing a game needs.

use std::fmt;
use std::hash::{Hash, Hasher};

use crate::board::Board;
use crate::cpu::{Cpu, Isa};
use crate::move_set::{Arrivals, Counter, Finder, Lister};
use crate::rules::Array;
use crate::{
    Bitboard, Changes, Color, Move, MoveList, Piece, Role, RuleSet, Rules, Selection, Square,
    dispatch, zobrist,
};

/// A legal position. Making a move copies it, so there is nothing to undo.
///
/// ```
/// use core_bitboard::{Coordinates, Position, Xiangqi};
///
/// let start = Position::<Xiangqi>::default();
/// assert_eq!(start.legal_moves().len(), 44);
///
/// let cannon_to_centre = start.parse_move("h2e2", Coordinates::Standard)?;
/// assert_eq!(
///     start.after(cannon_to_centre).fen(),
///     "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C2C4/9/RNBAKABNR b - - 1 1",
/// );
/// # Ok::<(), core_bitboard::MoveError>(())
/// ```
#[derive(Clone, Copy)]
pub struct Position<G: Rules> {
    pub(crate) board: Board<G>,
    mailbox: G::Mailbox,
    key: u64,
    pub(crate) clock: MoveClock,
    fullmove_number: u32,
    in_check: bool,
    /// The square that a pawn has just skipped, even if no capture is legal there.
    pub(crate) skipped: Option<Square<G>>,
    pub(crate) rules: RuleSet,
}

/// The counters that a capture, and in chess a pawn move, sets back to zero.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct MoveClock {
    /// Plies that count towards the draw by `Rules::HALFMOVE_LIMIT`.
    pub(crate) halfmoves: u32,
    /// How many plies back this position might have occurred.
    pub(crate) reversible: u32,
    /// Checks given by each side.
    pub(crate) checks: [u8; 2],
}

impl MoveClock {
    #[inline(always)]
    pub(crate) fn advanced(self, counts: bool) -> Self {
        Self {
            halfmoves: self.halfmoves.saturating_add(u32::from(counts)),
            reversible: self.reversible.saturating_add(1),
            checks: self.checks,
        }
    }
}

impl<G: Rules> Position<G> {
    /// Completes a board that is known to be legal.
    pub(crate) fn new(mut board: Board<G>, halfmoves: u32, fullmove_number: u32) -> Self {
        let skipped = G::en_passant(board.rights);
        let in_check = dispatch!(Cpu::current(), isa => {
            G::drop_unusable_rights(isa, &mut board);
            board.is_checked(isa, board.turn)
        });
        let mut position = Self {
            board,
            mailbox: Array::filled(Piece::<G>::COUNT as u8),
            key: zobrist::state(&board),
            clock: MoveClock { halfmoves, ..MoveClock::default() },
            fullmove_number,
            in_check,
            skipped,
            rules: RuleSet::standard::<G>(),
        };
        for color in Color::ALL {
            for &role in G::Role::ALL {
                for square in board.pieces(color, role) {
                    position.place((Piece { color, role }, square));
                }
            }
        }
        position
    }

    /// The side to move.
    #[inline(always)]
    pub fn turn(&self) -> Color {
        self.board.turn
    }

    /// Whether the side to move is in check.
    #[inline(always)]
    pub fn in_check(&self) -> bool {
        self.in_check
    }

    /// The Zobrist key: a hash of all that makes two positions the same for the repetition rule.
    #[inline(always)]
    pub fn key(&self) -> u64 {
        self.key
    }

    /// The halfmove clock: the plies counted towards the fifty-move rule, or xiangqi's no-capture
    /// limit.
    #[inline(always)]
    pub fn halfmove_clock(&self) -> u32 {
        self.clock.halfmoves
    }

    /// The number of the move, which starts at 1 and rises after Black has moved.
    pub fn fullmove_number(&self) -> u32 {
        self.fullmove_number
    }

    /// The kind of piece on a square.
    #[inline(always)]
    pub fn role_at(&self, square: Square<G>) -> Option<G::Role> {
        G::Role::ALL.get(self.piece_index_at(square) / 2).copied()
    }

    /// The [`Piece::index`] of the piece on a square, or [`Piece::COUNT`] if it is empty.
    #[inline(always)]
    pub fn piece_index_at(&self, square: Square<G>) -> usize {
        // The remainder changes nothing, but spares the callers' tables a bounds check.
        usize::from(self.mailbox()[square.index()] % 16)
    }

    /// The [`Role::index`] of the piece that makes a legal move, found without a branch.
    #[inline(always)]
    pub fn moved_role_index(&self, mv: Move<G>) -> usize {
        (self.piece_index_at(mv.from()) / 2).min(G::Role::KING.index())
    }

    /// The piece on a square.
    #[inline(always)]
    pub fn piece_at(&self, square: Square<G>) -> Option<Piece<G>> {
        let color = Color::ALL[self.piece_index_at(square) % 2];
        Some(Piece { color, role: self.role_at(square)? })
    }

    /// For each square, the [`Piece::index`] of its piece, or [`Piece::COUNT`] if it is empty.
    #[inline(always)]
    pub fn mailbox(&self) -> &[u8] {
        self.mailbox.as_ref()
    }

    /// The squares that hold a piece.
    #[inline(always)]
    pub fn occupied(&self) -> Bitboard<G> {
        self.board.occupied()
    }

    /// The squares of one side's pieces.
    #[inline(always)]
    pub fn side(&self, color: Color) -> Bitboard<G> {
        self.board.side(color)
    }

    /// The squares of one kind of piece, of both sides.
    #[inline(always)]
    pub fn all(&self, role: G::Role) -> Bitboard<G> {
        self.board.all(role)
    }

    /// The square of a side's king or general.
    #[inline(always)]
    pub fn king(&self, color: Color) -> Square<G> {
        self.board.king(color)
    }

    /// The squares on which the side that is not to move could capture, were there a piece to take.
    #[inline]
    pub fn threatened(&self) -> Bitboard<G> {
        dispatch!(Cpu::current(), isa => self.threatened_on(isa))
    }

    /// [`Position::threatened`], inside [`dispatch!`].
    #[inline(always)]
    pub fn threatened_on(&self, isa: impl Isa) -> Bitboard<G> {
        G::threatened(isa, &self.board)
    }

    /// Every legal move. Repetition and the other drawing rules play no part here.
    pub fn legal_moves(&self) -> MoveList<G> {
        let mut list = MoveList::new();
        self.list_moves(Selection::All, &mut list);
        list
    }

    /// Replaces the contents of `list` with a selection of the legal moves.
    pub fn list_moves(&self, selection: Selection, list: &mut MoveList<G>) {
        dispatch!(Cpu::current(), isa => self.list_moves_on(isa, selection, list));
    }

    /// [`Position::list_moves`], inside [`dispatch!`].
    #[inline(always)]
    pub fn list_moves_on(&self, isa: impl Isa, selection: Selection, list: &mut MoveList<G>) {
        list.clear();
        G::generate(isa, &self.board, &mut Lister { list, selection });
    }

    /// The legal moves that end on one square, which is all that a notation needs to know.
    pub fn moves_to(&self, target: Square<G>) -> MoveList<G> {
        let mut list = MoveList::new();
        dispatch!(Cpu::current(), isa => {
            G::generate(isa, &self.board, &mut Arrivals { list: &mut list, target });
        });
        list
    }

    /// The number of legal moves, found without listing them.
    pub fn count_moves(&self) -> usize {
        let mut counter = Counter(0);
        dispatch!(Cpu::current(), isa => G::generate(isa, &self.board, &mut counter));
        counter.0 as usize
    }

    /// Whether `mv`, which may come from any position, is legal in this one.
    #[inline(never)]
    pub fn is_legal(&self, mv: Move<G>) -> bool {
        self.board.ours.contains(mv.from())
            && dispatch!(Cpu::current(), isa => {
                let mut finder = Finder { wanted: mv, found: false };
                G::generate(isa, &self.board, &mut finder);
                finder.found
            })
    }

    /// The legal move that has these [`Move::bits`], if there is one.
    #[inline]
    pub fn move_from_bits(&self, bits: u16) -> Option<Move<G>> {
        Move::from_bits(bits).filter(|&mv| self.is_legal(mv))
    }

    /// [`Position::move_from_bits`], inside [`dispatch!`]. It tries out the one move, and leaves
    /// only the rare special moves to the generator.
    #[inline(always)]
    pub fn move_from_bits_on(&self, isa: impl Isa, bits: u16) -> Option<Move<G>> {
        let mv = Move::from_bits(bits).filter(|mv| self.board.ours.contains(mv.from()))?;
        let role = self.role_at(mv.from())?;
        let is_legal = if mv.special() == 0 {
            G::pseudo_legal_targets(isa, &self.board, role, mv.from()).contains(mv.to())
                && !self.board.shifted(role, mv.from(), mv.to()).is_checked(isa, self.turn())
        } else {
            self.is_legal(mv)
        };
        is_legal.then_some(mv)
    }

    /// What a legal move does to the board.
    ///
    /// # Panics
    /// May panic if the move is not legal here.
    #[inline(always)]
    pub fn changes(&self, mv: Move<G>) -> Changes<G> {
        let role = self.role_at(mv.from()).expect("a legal move starts on a piece");
        let piece = Piece { color: self.turn(), role };
        let victim = self.role_at(mv.to()).map(|role| Piece { color: !self.turn(), role });
        let mut changes = Changes {
            lifted: (piece, mv.from()),
            placed: (piece, mv.to()),
            also_lifted: victim.map(|victim| (victim, mv.to())),
            also_placed: None,
        };
        G::amend_changes(mv, &mut changes);
        changes
    }

    /// Whether a legal move captures or promotes.
    #[inline(always)]
    pub fn is_noisy(&self, mv: Move<G>) -> bool {
        self.board.theirs.contains(mv.to()) | G::is_always_noisy(mv)
    }

    /// The position after a legal move.
    ///
    /// # Panics
    /// May panic, now or later, if the move is not legal here. [`Game::play`](crate::Game::play)
    /// checks first.
    #[must_use]
    #[inline]
    pub fn after(&self, mv: Move<G>) -> Self {
        let mut next = *self;
        dispatch!(Cpu::current(), isa => self.make_on(isa, mv, &mut next));
        next
    }

    /// [`Position::after`], inside [`dispatch!`], and written straight into `next`.
    #[inline(always)]
    pub fn make_on(&self, isa: impl Isa, mv: Move<G>, next: &mut Self) -> Changes<G> {
        let changes = self.changes(mv);
        // Field by field: a whole xiangqi position is large enough to be copied by a call.
        (next.board, next.mailbox, next.rules) = (self.board, self.mailbox, self.rules);
        G::play(&mut next.board, changes.lifted.0.role, mv);
        G::drop_unusable_rights(isa, &mut next.board);
        next.in_check = next.board.is_checked(isa, next.turn());
        next.follow(self, G::clock_after(self, &changes, next.in_check));
        next.skipped = G::skipped_square(changes.lifted.0.role, mv);
        next.lift(changes.lifted);
        if let Some(lifted) = changes.also_lifted {
            next.lift(lifted);
        }
        next.place(changes.placed);
        if let Some(placed) = changes.also_placed {
            next.place(placed);
        }
        changes
    }

    /// The key after a legal move, at a fraction of the cost of making it. It is wrong where the
    /// move is special or changes a right, so it serves only for prefetching.
    #[inline(always)]
    pub fn likely_key_after(&self, mv: Move<G>) -> u64 {
        let (piece, victim) = (self.piece_index_at(mv.from()), self.piece_index_at(mv.to()));
        self.key
            ^ zobrist::BLACK_TO_MOVE
            ^ zobrist::placement(piece, mv.from())
            ^ zobrist::placement(piece, mv.to())
            ^ zobrist::placement(victim, mv.to())
    }

    /// The position with the other side to move, unless in check. No repetition is seen across a
    /// null move.
    #[inline]
    pub fn after_null_move(&self) -> Option<Self> {
        let clock = MoveClock { reversible: 0, ..self.clock.advanced(true) };
        (!self.in_check).then(|| {
            let mut next = Self { board: G::pass(&self.board), skipped: None, ..*self };
            next.follow(self, clock);
            next
        })
    }

    /// Takes the counters on from `before`, and the key as far as the turn and the rights.
    #[inline(always)]
    fn follow(&mut self, before: &Self, clock: MoveClock) {
        self.clock = clock;
        self.fullmove_number = before.fullmove_number.saturating_add(before.turn().pick(0, 1));
        self.key = before.key ^ zobrist::BLACK_TO_MOVE;
        if self.board.rights != before.board.rights {
            self.key ^= zobrist::rights(&before.board) ^ zobrist::rights(&self.board);
        }
    }

    #[inline(always)]
    fn lift(&mut self, (piece, square): (Piece<G>, Square<G>)) {
        self.mailbox.as_mut()[square.index()] = Piece::<G>::COUNT as u8;
        self.key ^= zobrist::placement(piece.index(), square);
    }

    #[inline(always)]
    fn place(&mut self, (piece, square): (Piece<G>, Square<G>)) {
        self.mailbox.as_mut()[square.index()] = piece.index() as u8;
        self.key ^= zobrist::placement(piece.index(), square);
    }
}

/// An en passant square tells positions apart only if the capture is legal.
impl<G: Rules> PartialEq for Position<G> {
    fn eq(&self, other: &Self) -> bool {
        (self.board, self.clock, self.fullmove_number)
            == (other.board, other.clock, other.fullmove_number)
    }
}

impl<G: Rules> Eq for Position<G> {}

impl<G: Rules> Hash for Position<G> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.key.hash(hasher);
    }
}

/// The position in which a game starts.
impl<G: Rules> Default for Position<G> {
    fn default() -> Self {
        Self::from_fen(G::START_FEN).expect("the start position is legal")
    }
}

impl<G: Rules> fmt::Debug for Position<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.fen())
    }
}
