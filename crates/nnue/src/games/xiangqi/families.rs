//! The patterns of one side, by family. The mover's are numbered first, and then the other's.
//!
//! Stored networks hold a row for each, so neither their order nor their meaning can change.
//! A *major* is a horse, cannon or chariot, and a *guard* an advisor or elephant.

use super::places::{MAJOR_PLACES, PLACES};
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

// The details follow the rays, and not every network sees them either. Most tie a fact to the point
// where it holds, which a sum of rows cannot do. A *place* is a role and a point, as `places.rs`
// numbers them. Ranks, files and *shelters* about their general are as in `shelter.rs`.

/// For each major: its place, and its safe moves (halved, for a cannon or chariot).
pub(super) const STATION: Family<2> = Family::at(RAY.end(), [MAJOR_PLACES, 6]);
/// For each horse: its rank, and what stands on its legs ahead, behind, inwards and outwards
/// (nothing, ours, theirs, the edge).
pub(super) const LEGS: Family<5> = STATION.then([10, 3, 3, 3, 4]);
/// For each piece that we attack: its place, its least attacker, and whether it is defended.
pub(super) const THREAT_PLACE: Family<3> = LEGS.then([PLACES, 4, 2]);
/// For the same: its role, its least attacker and defender, and whether there are several of each.
pub(super) const EXCHANGE: Family<5> = THREAT_PLACE.then([6, 4, 6, 2, 2]);
/// Whether we could take a chariot with gain, their other majors that we could, the same for a guard
/// and for a soldier, and their undefended majors and guards.
pub(super) const EN_PRISE: Family<6> = EXCHANGE.then([2, 3, 2, 2, 3, 3]);

/// Their general's rank and whether it has left the middle file, the files that hold their advisors,
/// whether one is on the palace's top rank, and our chariots, cannons and horses.
pub(super) const FORMATION: Family<7> = EN_PRISE.then([3, 2, 7, 2, 3, 2, 2]);
/// For each major and each soldier across the river: their shelter, which of soldier, horse, cannon
/// and chariot it is, and its rank and file.
pub(super) const SIEGE: Family<4> = FORMATION.then([12, 4, 6, 9]);
/// For each point of their palace that we attack: whether their general has left its rank, and its
/// file; the point's rank and file, its least attacker, whether it is occupied, and its defenders.
pub(super) const PALACE_POINT: Family<7> = SIEGE.then([2, 2, 3, 3, 4, 2, 3]);
/// For each safe check: the major's role, the point's rank and distance from the edge, and their
/// general's safe moves.
pub(super) const CHECK_POINT: Family<4> = PALACE_POINT.then([3, 6, 5, 3]);

/// Our chariots, other majors and soldiers, and their chariots, other majors and guards.
pub(super) const ARMIES: Family<6> = CHECK_POINT.then([3, 4, 3, 3, 3, 5]);

pub(super) const DETAILS_PER_SIDE: usize = ARMIES.end() - RAY.end();
