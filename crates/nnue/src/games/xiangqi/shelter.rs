//! A general and its advisors, and the board as they see it.
//!
//! Ranks count from their side. Files count from the flank that they lean to, or else from the
//! nearer edge, so that mirroring changes nothing.

use core_bitboard::xiangqi::Role;
use core_bitboard::{Square, Xiangqi};

use super::attack_info::AttackInfo;

/// Each point's rank and file, by the side's colour and by its lean: left, neither way, or right.
static VIEWS: [[[[u8; 2]; 90]; 3]; 2] = {
    let (mut views, mut point) = ([[[[0; _]; _]; _]; _], 0);
    while point < 90 {
        let (rank, file) = (point as u8 / 9, point as u8 % 9);
        let (files, mut lean) = ([file, 4 - file.abs_diff(4), 8 - file], 0);
        while lean < 3 {
            views[0][lean][point] = [rank, files[lean]];
            views[1][lean][point] = [9 - rank, files[lean]];
            lean += 1;
        }
        point += 1;
    }
    views
};

#[derive(Clone, Copy)]
pub(super) struct Shelter {
    view: &'static [[u8; 2]; 90],
    pub(super) general_rank: usize,
    pub(super) is_general_aside: bool,
    /// A bit for each file of the palace that holds an advisor.
    pub(super) advisor_files: usize,
    /// Whether an advisor is on the palace's top rank.
    pub(super) has_high_advisor: bool,
    /// One of 12 kinds, which [`kind`] lists.
    pub(super) kind: usize,
}

impl Shelter {
    #[inline(always)]
    pub(super) fn of(side: &AttackInfo) -> Self {
        // Without advisors the general stands in for them, which keeps this free of branches.
        let advisors = side.all(Role::Advisor);
        let pair = [advisors.first(), advisors.last()];
        let [first, last] = [pair[0].unwrap_or(side.general), pair[1].unwrap_or(side.general)];
        // The general outweighs both advisors.
        let files = 3 * side.general.file() + first.file() + last.file();
        let lean = usize::from(files >= 5 * 4) + usize::from(files > 5 * 4);
        let view = &VIEWS[side.color.index()][lean];

        let [general, first, last] =
            [locate(view, side.general), locate(view, first), locate(view, last)];
        let (general_rank, is_general_aside) = (general[0], general[1] != 4);
        let present = usize::from(!advisors.is_empty());
        let advisor_files = (present << (first[1] - 3)) | (present << (last[1] - 3));
        Self {
            view,
            general_rank,
            is_general_aside,
            advisor_files,
            has_high_advisor: !advisors.is_empty() & ((first[0] == 2) | (last[0] == 2)),
            kind: kind(general_rank, is_general_aside, advisors.len(), advisor_files),
        }
    }

    /// A point's rank and file.
    #[inline(always)]
    pub(super) fn locate(self, square: Square<Xiangqi>) -> [usize; 2] {
        locate(self.view, square)
    }
}

#[inline(always)]
fn locate(view: &[[u8; 2]; 90], square: Square<Xiangqi>) -> [usize; 2] {
    let [rank, file] = view[square.index()];
    [rank.into(), file.into()]
}

/// - 0 to 4: the general is at home, with no advisor, one in a corner, one in the centre, two that
///   are linked, or two in corners.
/// - 5 to 7: it has stepped aside, with no, one or two advisors.
/// - 8 to 11: it has left its rank, on the middle file or aside, without or with an advisor.
#[inline(always)]
fn kind(general_rank: usize, is_aside: bool, advisors: usize, advisor_files: usize) -> usize {
    let at_home = if advisors == 2 && advisor_files & 2 == 0 { 4 } else { advisor_files };
    let on_first_rank = if is_aside { 5 + advisors } else { at_home };
    let raised = 8 + 2 * usize::from(is_aside) + usize::from(advisors > 0);
    if general_rank == 0 { on_first_rank } else { raised }
}
