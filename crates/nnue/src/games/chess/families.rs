//! The patterns of one side, by family. The mover's are numbered first, and then the other's.
//!
//! Stored networks hold a row for each, so neither their order nor their meaning can change.
//! A *piece* is here a knight, bishop, rook or queen. Ranks count from the owner's side.

use crate::patterns::Family;

/// For each piece: its role, and the squares that it could use (halved, for a queen).
pub(super) const MOBILITY: Family<2> = Family::at(0, [4, 15]);
/// For each piece: its role, its safe moves, and whether it is attacked and defended.
pub(super) const FREEDOM: Family<4> = MOBILITY.then([4, 6, 2, 2]);
/// For each piece or pawn that we attack: its role, its least attacker, and how well it is held.
pub(super) const THREAT: Family<3> = FREEDOM.then([5, 6, 3]);
/// For the same: whether it is a pawn, its rank, and its distance from the edge.
pub(super) const THREAT_PLACE: Family<3> = THREAT.then([2, 8, 4]);
/// For each of their queens: our safe ways to attack it with a knight, and with a lesser slider.
pub(super) const QUEEN_CHASE: Family<2> = THREAT_PLACE.then([3, 3]);
/// Safe squares from which a knight of ours would attack two of king, queens and rooks.
pub(super) const FORKS: Family<1> = QUEEN_CHASE.then([2]);
/// For each lone piece between our slider and their king or queen: whether it shields a queen,
/// whether it is ours, and its role.
pub(super) const PIN: Family<3> = FORKS.then([2, 2, 6]);
/// Our rooks on open files, and on half-open ones.
pub(super) const ROOK_FILES: Family<2> = PIN.then([3, 3]);
/// Our lead in pieces' material, from -7 pawns, and our pawns.
pub(super) const LEAD: Family<2> = ROOK_FILES.then([16, 4]);
/// Our bishops (none, one, one against the opposite colour, more), and our pawns on the colour of a
/// lone one.
pub(super) const BISHOPS: Family<2> = LEAD.then([4, 7]);

/// For each role of piece: the role, and its checks (none, only unsafe ones, one safe, more).
pub(super) const CHECKS: Family<2> = BISHOPS.then([4, 4]);
/// Squares beside their king that we attack and they barely defend.
pub(super) const WEAK_RING: Family<1> = CHECKS.then([5]);
/// Their king's safe moves.
pub(super) const FLIGHTS: Family<1> = WEAK_RING.then([6]);
/// Whether we have a queen, and our pieces that bear on the squares around their king.
pub(super) const KING_ATTACKERS: Family<2> = FLIGHTS.then([2, 5]);

/// For each passed pawn: its rank, and what is in its way.
pub(super) const PASSER_PATH: Family<2> = KING_ATTACKERS.then([7, 7]);
/// For the same: its rank, and our king's distance from its next square.
pub(super) const PASSER_ESCORT: Family<2> = PASSER_PATH.then([7, 6]);
/// For the same: its rank, and their king's distance from its next square.
pub(super) const PASSER_GUARD: Family<2> = PASSER_ESCORT.then([7, 6]);
/// Their pieces that a safe step of a pawn would attack.
pub(super) const PUSH_THREATS: Family<1> = PASSER_GUARD.then([3]);
/// Our isolated pawns, and our doubled ones.
pub(super) const WEAK_PAWNS: Family<2> = PUSH_THREATS.then([4, 3]);

pub(super) const PER_SIDE: usize = WEAK_PAWNS.end();

// The tactics follow both sides' basic patterns, and not every network sees them. A *target* is
// their king, or is undefended, or is worth more than its attacker.

/// For each piece or pawn that we attack: its role, its least attacker and defender, and whether
/// there are several of each.
pub(super) const EXCHANGE: Family<5> = Family::at(2 * PER_SIDE, [5, 6, 7, 2, 2]);
/// Their queens, rooks, minor pieces and pawns that we could take with gain.
pub(super) const EN_PRISE: Family<4> = EXCHANGE.then([2, 3, 3, 3]);
/// For each piece: its role, its safe moves, whether it is attacked, whether a lesser piece could
/// safely attack it, and the attacked pieces and pawns that it alone defends.
pub(super) const BURDEN: Family<5> = EN_PRISE.then([4, 3, 2, 2, 3]);
/// For each role of piece: the role, its safe moves that attack a target, those that attack two,
/// and whether one of these checks.
pub(super) const DOUBLE_ATTACKS: Family<4> = BURDEN.then([4, 4, 3, 2]);
/// For each lone piece or pawn between our slider and a target: the least such slider, whether the
/// blocker is theirs, its role, whether they guard its square, and whether the target is undefended
/// or their king.
pub(super) const X_RAY: Family<5> = DOUBLE_ATTACKS.then([3, 2, 6, 2, 2]);
/// For each passed pawn: its rank, whose rook or queen is behind it, whether it outruns their king,
/// whether they have a piece, and whether another pawn supports it.
pub(super) const PASSER_RACE: Family<5> = X_RAY.then([7, 3, 2, 2, 2]);

pub(super) const TACTICS_PER_SIDE: usize = PASSER_RACE.end() - 2 * PER_SIDE;
