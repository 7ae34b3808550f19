//! Finding traps: positions that are lost because the only defence is perpetual check or chase.
//!
//! A trap is the greatest set of positions in which every move of the loser commits one offence or
//! is known to lose, and the winner can answer within the set, again and again blamelessly. In the
//! terms of infinite games, the winner has a Büchi objective inside the loser's safe region.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use core_bitboard::xiangqi::Role;
use rayon::prelude::*;

use super::entries::{CLEARED, Code, OPEN, SUSPECT, UNDECIDED};
use super::retrograde::{Solver, TooLong};
use crate::board::Board;
use crate::index::Node;
use crate::perpetual::{Offence, Offences};
use crate::{Bitboard, Distance, Move, Position};

/// An undecided position in which all the moves that are not known to lose share an offence.
struct Suspect {
    index: usize,
    offences: Offences,
}

/// A move of the winner to a suspect.
#[derive(Clone, Copy)]
struct Reply {
    /// The suspect's place in the list of members.
    member: u32,
    blameless: bool,
    /// In a list of the replies to several moves, whether this is the last to its move.
    is_last: bool,
}

/// The plies of a position that is not in the trap.
const NEVER: u16 = u16::MAX;

/// The positions of a trap, of both sides, as their indexes and plies.
type Trap = Vec<(usize, u16)>;

impl Solver<'_> {
    /// Decides every position that the rules on repetition make a win.
    pub(super) fn find_wins_by_rule(&mut self) -> Result<(), TooLong> {
        let (mut stage, mut suspects, mut changed_since) = (1, Vec::<Suspect>::new(), 0);
        // The offences that have gained suspects since they last had no trap.
        let mut untried: Offences = 0;
        loop {
            self.approach(stage)?;
            suspects.retain(|suspect| self.entries.get(suspect.index) == SUSPECT);
            let fresh = self.screen_open_positions(changed_since);
            untried |= fresh.iter().fold(0, |offences, suspect| offences | suspect.offences);
            suspects.extend(fresh);
            suspects.par_sort_unstable_by_key(|suspect| suspect.index);

            let found = Offence::all().find_map(|offence| {
                let is_untried = untried & offence.bit() != 0;
                untried &= !offence.bit();
                let trap = if is_untried { self.trap(offence, &suspects) } else { Trap::new() };
                (!trap.is_empty()).then_some((offence, trap))
            });
            let Some((offence, trap)) = found else { return Ok(()) };
            changed_since = self.next_code();
            self.enter(&trap, stage + 1, offence)?;
            stage += 2;
        }
    }

    /// Clears each open position, or else returns it as a suspect.
    fn screen_open_positions(&self, changed_since: Code) -> Vec<Suspect> {
        let offences = Offence::in_ending(self.indexer.ending);
        let suspects = self.entries.chunks_due(changed_since).flat_map_iter(|chunk| {
            let mut suspects = Vec::new();
            self.entries.scan(chunk, [OPEN; 2], |index| {
                let suspect = self.suspect(index, offences);
                self.entries.set(index, if suspect.is_some() { SUSPECT } else { CLEARED });
                suspects.extend(suspect);
            });
            suspects
        });
        suspects.collect()
    }

    fn suspect(&self, index: usize, offences: Offences) -> Option<Suspect> {
        let node = self.indexer.node(index);
        let is_dubious = |slot, to, next| {
            !self.is_undecided(next) || attacks_anything(&node.board.after(slot, to))
        };
        if !node.all_quiet_moves(is_dubious) {
            return None;
        }
        let position = node.board.position()?;
        let mut moves = quiet_moves(&node, &position).filter(|&(_, next)| self.is_undecided(next));
        let offences = moves.try_fold(offences, |shared, (mv, _)| {
            Some(Offence::committed(shared, &position, mv)).filter(|&shared| shared != 0)
        })?;
        Some(Suspect { index, offences })
    }

    fn is_undecided(&self, index: usize) -> bool {
        self.entries.get(index) >= UNDECIDED
    }

    fn trap(&self, offence: Offence, suspects: &[Suspect]) -> Trap {
        let suspects = suspects.iter().filter(|suspect| suspect.offences & offence.bit() != 0);
        let mut members: Vec<usize> = suspects.map(|suspect| suspect.index).collect();
        // Judging the winner's moves is slow, so first take them all to be blameless.
        self.prune(&mut members, |index, members| self.any_replies(index, members));
        let plies =
            self.prune(&mut members, |index, members| self.replies(index, offence, members));
        if members.is_empty() {
            return Trap::new();
        }
        let winners = self.undecided_predecessors(&members).filter_map(|index| {
            let plies = winner_plies(&self.replies(index, offence, &members), &plies);
            (plies != NEVER).then_some((index, plies))
        });
        let mut trap: Trap = winners.collect();
        trap.extend(members.into_iter().zip(plies));
        trap
    }

    /// Each of them once.
    fn undecided_predecessors(&self, indexes: &[usize]) -> impl ParallelIterator<Item = usize> {
        let words = self.indexer.len().div_ceil(64);
        let seen: Vec<AtomicU64> = (0..words).map(|_| AtomicU64::new(0)).collect();
        indexes.par_iter().flat_map_iter(move |&index| {
            let mut unseen = Vec::new();
            self.indexer.node(index).for_each_predecessor(|earlier| {
                let (word, bit) = (&seen[earlier / 64], 1 << (earlier % 64));
                if self.is_undecided(earlier) && word.fetch_or(bit, Relaxed) & bit == 0 {
                    unseen.push(earlier);
                }
            });
            unseen
        })
    }

    /// Keeps the members from which the winner can force blameless replies without end, and returns
    /// their plies to the next one.
    fn prune(
        &self,
        members: &mut Vec<usize>,
        replies: impl Fn(usize, &[usize]) -> Vec<Reply> + Sync,
    ) -> Vec<u16> {
        let answered = |(member, &index): (usize, &usize)| {
            let mut list = Vec::new();
            let has_replies = self.indexer.node(index).all_quiet_moves(|_, _, next| {
                !self.is_undecided(next) || {
                    let found = replies(next, members);
                    let Some((&last, others)) = found.split_last() else { return false };
                    list.extend(others.iter().chain([&Reply { is_last: true, ..last }]));
                    true
                }
            });
            has_replies.then(|| (member, list.into()))
        };
        let graph = members.par_iter().enumerate().filter_map(answered).collect();
        let mut plies = solve(graph, members.len());
        let mut kept = plies.iter().map(|&plies| plies != NEVER);
        members.retain(|_| kept.next() == Some(true));
        plies.retain(|&plies| plies != NEVER);
        plies
    }

    /// The moves from an index to the `members`, all taken to be blameless.
    fn any_replies(&self, index: usize, members: &[usize]) -> Vec<Reply> {
        let mut replies = Vec::new();
        self.indexer.node(index).all_quiet_moves(|_, _, next| {
            if let Some(member) = self.member(next, members) {
                replies.push(Reply { member, blameless: true, is_last: false });
            }
            true
        });
        replies
    }

    /// The moves from an index to the `members` that keep the loser to one victim.
    fn replies(&self, index: usize, offence: Offence, members: &[usize]) -> Vec<Reply> {
        let node = self.indexer.node(index);
        let Some(position) = node.board.position() else { return Vec::new() };
        let in_trap =
            |later: &Position| self.is_undecided(self.indexer.index_of_position(later, false));
        let reply = |(mv, next)| {
            let member = self.member(next, members)?;
            let blameless = offence.is_blameless_reply(&position, mv);
            let reply = Reply { member, blameless, is_last: false };
            offence.keeps_victim(&position, mv, in_trap).then_some(reply)
        };
        quiet_moves(&node, &position).filter_map(reply).collect()
    }

    fn member(&self, index: usize, members: &[usize]) -> Option<u32> {
        let place = (self.entries.get(index) == SUSPECT).then(|| members.binary_search(&index));
        Some(place?.ok()? as u32)
    }

    /// Gives a trap its codes, and schedules its predecessors for the stage after it.
    fn enter(&mut self, trap: &Trap, stage: u16, offence: Offence) -> Result<(), TooLong> {
        let before = self.next_code() - 1;
        let most_plies = trap.iter().map(|&(_, plies)| plies).max().unwrap_or(0);
        for plies in 1..=most_plies.next_multiple_of(2) {
            self.add_code(Distance { stage, plies, offence: Some(offence) })?;
        }
        trap.iter().for_each(|&(index, plies)| self.entries.set(index, before + plies));

        let nodes = |parity| {
            let positions = trap.par_iter().filter(move |&&(_, plies)| plies % 2 == parity);
            positions.map(|&(index, _)| self.indexer.node(index))
        };
        nodes(0).for_each(|loss| self.win_predecessors(&loss, self.next_code()));
        nodes(1).for_each(|win| self.mark_predecessors(&win, self.next_code() + 1));
        Ok(())
    }
}

/// The plies of each of `len` members, or [`NEVER`]. `graph` has, for each member that may be in
/// the trap, the replies to each of its moves.
fn solve(mut graph: Vec<(usize, Box<[Reply]>)>, len: usize) -> Vec<u16> {
    // Below `NEVER`, so that a blameless reply to the member counts, but too long to build on.
    const UNKNOWN: u16 = NEVER - 1;
    let mut plies = vec![NEVER; len];
    loop {
        graph.iter().for_each(|&(member, _)| plies[member] = UNKNOWN);
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            for (member, replies) in &graph {
                let moves = replies.split_inclusive(|reply| reply.is_last);
                let slowest = moves.map(|replies| winner_plies(replies, &plies)).max();
                let found = slowest.map_or(NEVER, |slowest| slowest.saturating_add(1));
                if found < plies[*member] {
                    (plies[*member], has_changed) = (found, true);
                }
            }
        }
        let before = graph.len();
        for &(member, _) in &graph {
            if plies[member] == UNKNOWN {
                plies[member] = NEVER;
            }
        }
        graph.retain(|&(member, _)| plies[member] != NEVER);
        if graph.len() == before {
            return plies;
        }
    }
}

/// The winner's plies to a blameless move within the trap, given those of the members.
fn winner_plies(replies: &[Reply], plies: &[u16]) -> u16 {
    let through = |reply: &Reply| match plies[reply.member as usize] {
        NEVER => NEVER,
        _ if reply.blameless => 1,
        plies => plies + 1,
    };
    replies.iter().map(through).min().unwrap_or(NEVER)
}

/// The legal quiet moves of a node's position, each with the index after it.
fn quiet_moves(node: &Node, position: &Position) -> impl Iterator<Item = (Move, usize)> {
    let moves = position.legal_moves().into_iter().filter(|&mv| !position.is_capture(mv));
    moves.map(|mv| (mv, node.neighbours(node.board.slot_at(mv.from()), mv.to()).0))
}

/// Whether the side that has just moved attacks what it could be checking or chasing.
fn attacks_anything(board: &Board) -> bool {
    let (general, everyone) = (board.general(board.turn).bit(), board.side(board.turn));
    board.slots(!board.turn).any(|slot| {
        let victims = match board.pieces[slot].role {
            Role::General => Bitboard::EMPTY,
            Role::Soldier => general,
            _ => everyone,
        };
        board.attacks(slot).meets(victims)
    })
}
