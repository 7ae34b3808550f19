//! The positions of self-play games that are fit to learn from, packed in memory.

use std::path::PathBuf;

use arrayvec::ArrayVec;
use core_bitboard::cpu::Isa;
use core_bitboard::{Bitboard, Color, Piece, Position, Role, Square};
use nnue::{Features, PatternSink, Perspective, Placement};

use crate::records::{self, Record};
use crate::{Error, Labels};

/// Beyond this the game is decided, and the score says nothing more.
const LARGEST_SCORE: u16 = 3000;
/// One game in this many is held out, whole: its positions are too much alike to be split.
const HELD_OUT_ONE_IN: u64 = 40;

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

/// The inputs that a sample turns on, from the mover's perspective and from the other.
pub(crate) struct ActiveFeatures {
    inputs: [[u16; 32]; 2],
    pub(crate) count: usize,
    /// No position shows as many as fit.
    patterns: ArrayVec<u16, 320>,
}

impl ActiveFeatures {
    #[inline(always)]
    pub(crate) fn of_perspective(&self, perspective: usize) -> &[u16] {
        &self.inputs[perspective][..self.count]
    }

    #[inline(always)]
    pub(crate) fn patterns(&self) -> &[u16] {
        &self.patterns
    }
}

impl PatternSink for ActiveFeatures {
    #[inline(always)]
    fn see(&mut self, pattern: usize) {
        self.patterns.push(pattern as u16);
    }
}

fn perspective_index(perspective: Perspective) -> u8 {
    2 * perspective.color.index() as u8 + u8::from(perspective.mirrored)
}

impl Sample {
    pub(crate) fn new<G: Features>(position: &Position<G>, label: f32) -> Self {
        let (mut occupied, mut pieces) = ([0; 3], [0; 16]);
        for (place, square) in position.occupied().into_iter().enumerate() {
            occupied[square.index() / 32] |= 1 << (square.index() % 32);
            pieces[place / 2] |=
                position.piece_at(square).map_or(0, |piece| piece.index() as u8) << (place % 2 * 4);
        }
        let [mover, other] = [position.turn(), !position.turn()]
            .map(|color| perspective_index(Perspective::of(position, color)));
        Self {
            occupied,
            pieces,
            label: (label * 65_535.0).round() as u16,
            perspectives: other << 2 | mover,
        }
    }

    #[inline(always)]
    pub(crate) fn target(&self) -> f32 {
        f32::from(self.label) / 65_535.0
    }

    /// The position with left and right swapped.
    pub(crate) fn mirrored(self) -> Self {
        Self { perspectives: self.perspectives ^ 0b0101, ..self }
    }
}

/// Training positions for one game.
pub struct Dataset<G: Features> {
    pub(crate) training: Vec<Sample>,
    pub(crate) held_out: Vec<Sample>,
    /// By perspective, piece and square.
    inputs: Box<[[[u16; 96]; 16]; 4]>,
    /// By index.
    squares: Vec<Bitboard<G>>,
}

impl<G: Features> Dataset<G> {
    /// Reads files of self-play games.
    pub fn load(paths: &[PathBuf], labels: Labels) -> Result<Self, Error> {
        let mut inputs = Box::new([[[0; 96]; 16]; 4]);
        for (color, mirrored) in
            Color::ALL.into_iter().flat_map(|color| [(color, false), (color, true)])
        {
            let perspective = Perspective { color, mirrored };
            for (piece, square) in placements::<G>() {
                inputs[usize::from(perspective_index(perspective))][piece.index()]
                    [square.index()] = G::input(perspective, piece, square) as u16;
            }
        }
        let mut dataset = Self {
            training: Vec::new(),
            held_out: Vec::new(),
            inputs,
            squares: Square::all().map(Square::bit).collect(),
        };
        for path in paths {
            records::read(path, |record| dataset.add(&record, labels))?;
        }
        if dataset.training.is_empty() { Err(Error::NoData) } else { Ok(dataset) }
    }

    /// The number of positions to train on, without those held out.
    pub fn positions(&self) -> usize {
        self.training.len()
    }

    fn add(&mut self, record: &Record<G>, labels: Labels) -> Result<(), String> {
        let is_held_out = record.start.key().is_multiple_of(HELD_OUT_ONE_IN);
        let samples = if is_held_out { &mut self.held_out } else { &mut self.training };
        let total = samples.len() + record.plies.len();
        // Training shuffles indices of 32 bits.
        if u32::try_from(total).is_err() || samples.try_reserve(record.plies.len()).is_err() {
            return Err(format!("there is no room for more than {} positions", samples.len()));
        }
        let mut position = record.start;
        for (&(bits, score), label) in record.plies.iter().zip(labels.of(record)) {
            let mv = position.move_from_bits(bits).ok_or("it holds an illegal move")?;
            // The search evaluates only quiet positions, and a static score cannot see tactics.
            if !position.in_check()
                && !position.is_noisy(mv)
                && score.unsigned_abs() <= LARGEST_SCORE
            {
                samples.push(Sample::new(&position, label));
            }
            position = position.after(mv);
        }
        Ok(())
    }

    #[inline(always)]
    pub(crate) fn active(&self, isa: impl Isa, sample: &Sample) -> ActiveFeatures {
        let mover = &self.inputs[usize::from(sample.perspectives % 4)];
        let other = &self.inputs[usize::from(sample.perspectives / 4 % 4)];
        let mut active =
            ActiveFeatures { inputs: [[0; 32]; 2], count: 0, patterns: ArrayVec::new() };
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
        G::find_patterns(isa, &placement, &mut active);
        active
    }
}

/// Every piece on every square that it can stand on.
pub(crate) fn placements<G: Features>() -> impl Iterator<Item = (Piece<G>, Square<G>)> {
    let pieces = Color::ALL
        .into_iter()
        .flat_map(|color| G::Role::ALL.iter().map(move |&role| Piece { color, role }));
    let everywhere =
        pieces.flat_map(|piece: Piece<G>| Square::all().map(move |square| (piece, square)));
    everywhere.filter(|(piece, square)| G::can_stand(piece.role, square.seen_by(piece.color)))
}
