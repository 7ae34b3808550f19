//! Steps on the board, as types, so that every shift and mask made from one is a constant.

/// So many files to the right, and so many ranks up.
pub(crate) trait Direction: Copy {
    const FILES: i8;
    const RANKS: i8;

    /// With -1, the opposite step.
    #[inline(always)]
    fn times<const N: i8>(self) -> impl Direction {
        Mapped::<Self, N, 0>(self)
    }

    #[inline(always)]
    fn back(self) -> impl Direction {
        self.times::<-1>()
    }

    /// For a straight step, the diagonal one to its left (1) or right (-1).
    #[inline(always)]
    fn leaning<const SIDE: i8>(self) -> impl Direction {
        Mapped::<Self, 1, SIDE>(self)
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Step<const FILES: i8, const RANKS: i8>;

impl<const FILES: i8, const RANKS: i8> Direction for Step<FILES, RANKS> {
    const FILES: i8 = FILES;
    const RANKS: i8 = RANKS;
}

/// `AHEAD` steps of a direction, and `LEFT` steps at a right angle to it.
#[derive(Clone, Copy)]
struct Mapped<D, const AHEAD: i8, const LEFT: i8>(D);

impl<D: Direction, const AHEAD: i8, const LEFT: i8> Direction for Mapped<D, AHEAD, LEFT> {
    const FILES: i8 = AHEAD * D::FILES - LEFT * D::RANKS;
    const RANKS: i8 = AHEAD * D::RANKS + LEFT * D::FILES;
}

pub(crate) const NORTH: Step<0, 1> = Step;
pub(crate) const SOUTH: Step<0, -1> = Step;
pub(crate) const EAST: Step<1, 0> = Step;
pub(crate) const WEST: Step<-1, 0> = Step;
pub(crate) const NORTHEAST: Step<1, 1> = Step;
pub(crate) const NORTHWEST: Step<-1, 1> = Step;
pub(crate) const SOUTHEAST: Step<1, -1> = Step;
pub(crate) const SOUTHWEST: Step<-1, -1> = Step;

/// Repeats a statement for each of some values, which may differ in type: those of a list, or
/// the `straight`, `diagonal` or all eight `compass` directions, or the two steps of `horse_paths`.
macro_rules! unrolled {
    ($name:ident in straight => $body:expr) => {{
        use $crate::perft::lanes::direction::{EAST, NORTH, SOUTH, WEST};
        unrolled!($name in [NORTH, SOUTH, EAST, WEST] => $body)
    }};
    ($name:ident in diagonal => $body:expr) => {{
        use $crate::perft::lanes::direction::{NORTHEAST, NORTHWEST, SOUTHEAST, SOUTHWEST};
        unrolled!($name in [NORTHEAST, SOUTHWEST, NORTHWEST, SOUTHEAST] => $body)
    }};
    ($name:ident in compass => $body:expr) => {{
        unrolled!($name in straight => $body);
        unrolled!($name in diagonal => $body);
    }};
    (($straight:ident, $diagonal:ident) in horse_paths => $body:expr) => {
        unrolled!($straight in straight => {
            unrolled!($diagonal in [$straight.leaning::<1>(), $straight.leaning::<-1>()] => $body)
        })
    };
    ($name:pat in [$($value:expr),*] => $body:expr) => {{
        $({
            let $name = $value;
            $body;
        })*
    }};
}
pub(crate) use unrolled;
