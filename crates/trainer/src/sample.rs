//! A labelled position, packed small, and the inputs that it turns on.

use arrayvec::ArrayVec;
use core_bitboard::cpu::Isa;
use core_bitboard::{Color, Piece, Position, Role, Square};
use nnue::{Architecture, Features, PatternSink, Perspective, Placement, Table};

/// A labelled position, in 32 bytes.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(crate) struct Sample {
    /// A bit for each occupied square.
    occupied: [u32; 3],
    /// Their pieces, in order, at four bits each.
    pieces: [u8; 16],
    /// The mover's expected score, in 1/65535.
    pub(crate) label: u16,
    /// The mover's perspective in the low two bits, and the opponent's in the next two.
    perspectives: u8,
}

fn perspective_index(perspective: Perspective) -> u8 {
    2 * perspective.color.index() as u8 + u8::from(perspective.mirrored)
}

impl Sample {
    pub(crate) fn new<G: Features>(position: &Position<G>, target: f32) -> Self {
        let (mut occupied, mut pieces) = ([0; 3], [0; 16]);
        for (place, square) in position.occupied().into_iter().enumerate() {
            occupied[square.index() / 32] |= 1 << (square.index() % 32);
            pieces[place / 2] |=
                position.piece_at(square).map_or(0, |piece| piece.index() as u8) << (place % 2 * 4);
        }
        let [mover, other] = [position.turn(), !position.turn()]
            .map(|color| perspective_index(Perspective::of(position, color)));
        Self { occupied, pieces, label: 0, perspectives: other << 2 | mover }.with_target(target)
    }

    /// The mover's expected score, from 0 to 1.
    #[inline(always)]
    pub(crate) fn target(&self) -> f32 {
        f32::from(self.label) / 65_535.0
    }

    #[inline(always)]
    pub(crate) fn with_target(self, target: f32) -> Self {
        Self { label: (target * 65_535.0).round() as u16, ..self }
    }

    /// The position with left and right swapped.
    pub(crate) fn mirrored(self) -> Self {
        Self { perspectives: self.perspectives ^ 0b0101, ..self }
    }
}

/// What a network sees of a sample.
pub(crate) struct ActiveFeatures {
    /// From the mover's perspective, and from the other.
    inputs: [[u16; 32]; 2],
    count: usize,
    /// No position shows as many as fit.
    pub(crate) patterns: ArrayVec<u16, 768>,
    pub(crate) bucket: usize,
}

impl ActiveFeatures {
    #[inline(always)]
    pub(crate) fn inputs(&self, perspective: usize) -> &[u16] {
        &self.inputs[perspective][..self.count]
    }
}

impl PatternSink for ActiveFeatures {
    #[inline(always)]
    fn see(&mut self, pattern: usize) {
        self.patterns.push(pattern as u16);
    }
}

/// The lookup tables that unpack samples.
pub(crate) struct Unpacker<G: Features> {
    /// By perspective, piece and square.
    inputs: Box<[[[u16; 96]; 16]; 4]>,
    /// By index.
    squares: Vec<Square<G>>,
}

impl<G: Features> Unpacker<G> {
    pub(crate) fn new() -> Self {
        let mut inputs = Box::new([[[0; 96]; 16]; 4]);
        for (color, mirrored) in
            Color::ALL.into_iter().flat_map(|color| [(color, false), (color, true)])
        {
            let perspective = Perspective { color, mirrored };
            for (piece, square) in placements::<G>() {
                inputs[usize::from(perspective_index(perspective))][piece.index()]
                    [square.index()] = G::input(perspective, piece.index(), square) as u16;
            }
        }
        Self { inputs, squares: Square::all().collect() }
    }

    #[inline(always)]
    pub(crate) fn active(
        &self,
        isa: impl Isa,
        architecture: &Architecture<G>,
        sample: &Sample,
    ) -> ActiveFeatures {
        let mover = &self.inputs[usize::from(sample.perspectives % 4)];
        let other = &self.inputs[usize::from(sample.perspectives / 4 % 4)];
        let mut active =
            ActiveFeatures { inputs: [[0; 32]; 2], count: 0, patterns: ArrayVec::new(), bucket: 0 };
        let mut placement = Placement::empty(Color::ALL[usize::from(sample.perspectives / 2 % 2)]);
        let mut pieces = u128::from_le_bytes(sample.pieces);
        let [low, middle, high] = sample.occupied.map(u128::from);
        let mut occupied = high << 64 | middle << 32 | low;
        while occupied != 0 {
            let (piece, square) = (pieces as usize % 16, occupied.trailing_zeros() as usize);
            active.inputs[0][active.count] = mover[piece][square];
            active.inputs[1][active.count] = other[piece][square];
            placement.put(piece, self.squares[square]);
            (active.count, pieces, occupied) =
                (active.count + 1, pieces >> 4, occupied & (occupied - 1));
        }
        active.bucket = architecture.bucket(&placement);
        if architecture.has_patterns() {
            G::find_patterns(
                isa,
                &placement,
                architecture.rows(Table::Patterns).count,
                &mut active,
            );
        }
        active
    }
}

/// Each side's piece of each role.
pub(crate) fn all_pieces<G: Features>() -> impl Iterator<Item = Piece<G>> {
    let of_color = |color| G::Role::ALL.iter().map(move |&role| Piece { color, role });
    Color::ALL.into_iter().flat_map(of_color)
}

/// The squares that a piece can stand on.
pub(crate) fn squares_of<G: Features>(piece: Piece<G>) -> impl Iterator<Item = Square<G>> {
    Square::all().filter(move |square| G::can_stand(piece.role, square.seen_by(piece.color)))
}

/// Every piece on every square that it can stand on.
pub(crate) fn placements<G: Features>() -> impl Iterator<Item = (Piece<G>, Square<G>)> {
    all_pieces().flat_map(|piece| squares_of(piece).map(move |square| (piece, square)))
}
