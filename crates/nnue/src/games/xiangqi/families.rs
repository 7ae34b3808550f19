//! The patterns of one side, by family. The mover's are numbered first, and then the other's.
//!
//! Stored networks hold a row for each, so neither their order nor their meaning can change.
//! A *major* is a horse, cannon or chariot, and a *guard* an advisor or elephant.

use crate::patterns::Family;

/// For each major: its role, and the points that it could use.
pub(super) const MOBILITY: Family<2> = Family::at(0, [3, 15]);
/// For each major: its role, its safe moves, and whether it is attacked and defended.
pub(super) const FREEDOM: Family<4> = MOBILITY.then([3, 7, 2, 2]);
/// For each piece that we attack: its role, its least attacker (a soldier or guard, a horse, a
/// cannon, a chariot, the general), and how well it is held.
pub(super) const THREAT: Family<3> = FREEDOM.then([6, 5, 3]);

/// For each of our cannons, chariots and general on a line with their general: which it is, whether
/// the line is a file, the pieces between, and how many of those are ours.
pub(super) const LINE: Family<4> = THREAT.then([3, 2, 4, 3]);
/// For each piece of theirs that such a line pins: whether a cannon pins it, its role, and whether
/// we attack it.
pub(super) const PIN: Family<3> = LINE.then([2, 6, 2]);
/// For each role of major: the role, and its checks (none, only unsafe ones, one safe, more).
pub(super) const CHECKS: Family<2> = PIN.then([3, 4]);
/// Their general's safe moves, and the points of its palace that we attack and only it defends.
pub(super) const FLIGHTS: Family<2> = CHECKS.then([4, 4]);
/// Their advisors, and the points of their palace that we attack.
pub(super) const PALACE: Family<2> = FLIGHTS.then([3, 7]);
/// Their advisors, and their elephants, that another of the kind defends.
pub(super) const LINKED_GUARDS: Family<2> = PALACE.then([2, 2]);

/// For each of our soldiers and horses across the river: whether it is a horse, its files from
/// their general, and its ranks before it, from one behind.
pub(super) const APPROACH: Family<3> = LINKED_GUARDS.then([2, 5, 6]);
/// For each flank of their half: our majors and soldiers there, and their majors.
pub(super) const FLANK: Family<2> = APPROACH.then([4, 3]);
/// Our chariots, cannons and horses across the river.
pub(super) const INVADERS: Family<3> = FLANK.then([3, 3, 3]);
/// Our soldiers across the river, and those of them that another defends.
pub(super) const SOLDIERS: Family<2> = INVADERS.then([4, 3]);

/// For each role of major: the role, how many we have, and their advisors and elephants.
pub(super) const GUARDS: Family<4> = SOLDIERS.then([3, 3, 3, 3]);
/// Our cannons, and the advisors and elephants that can screen them.
pub(super) const SCREENS: Family<3> = GUARDS.then([3, 3, 2]);
/// Our lead in majors, from -3 with a chariot as two, and our soldiers.
pub(super) const LEAD: Family<2> = SCREENS.then([7, 4]);

pub(super) const PER_SIDE: usize = LEAD.end();

/// The rays follow both sides' other patterns, and not every network sees them.
///
/// For each ray of each cannon and chariot: whether the piece is the opponent's, whether it is a
/// chariot, the direction (ahead, back, aside), whether the next point is occupied, and the first
/// and the second piece on the ray. These are twice the role, plus one for the slider's enemy, or 14.
pub(super) const RAY: Family<6> = Family::at(2 * PER_SIDE, [2, 2, 3, 2, 15, 15]);
