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
pub(super) const TACTICS_END: usize = PASSER_RACE.end() + TACTICS_PER_SIDE;

// The details follow the tactics, and not every network sees them either. Most tie a fact to the
// place where it holds, which a sum of rows cannot do. Files count from the king's nearer edge, and
// a *king's place* is one of the six that `kings.rs` lists.

/// For each piece: its role, its rank, its distance from the edge, and three facts. For a minor
/// piece: whether their pawn could attack it, ours defends it, and any stands before it. For a
/// major: whether their pawn is on its file, ours is ahead of it, and another major defends it.
pub(super) const POST: Family<6> = Family::at(TACTICS_END, [4, 8, 4, 2, 2, 2]);
/// For each forward ray of a slider: whether it is a queen's, whether it is a file, the first two
/// pieces on it, and the ranks before the first. A piece is twice its role, plus one if it
/// is theirs, or 12 for none.
pub(super) const RAY: Family<5> = POST.then([2, 2, 13, 13, 3]);

/// For each piece or pawn that we attack: its role, its rank and file as they see them, our least
/// attacker (a pawn, a minor piece, a rook, a queen or king), and whether it is defended.
pub(super) const THREAT_SQUARE: Family<5> = RAY.then([5, 8, 8, 4, 2]);

/// For each pawn: its rank and file, its neighbours (one that defends it, is beside it, is behind,
/// is ahead, or none), and what is before it (their pawn, any piece, their pawn further on, a
/// pawn's attack, another hindrance, or a free path).
pub(super) const PAWN: Family<4> = THREAT_SQUARE.then([6, 8, 5, 6]);
/// For each pawn in an ending: the pieces on the board, our king's and their king's distance, and
/// whether it is passed, defended by a pawn, or neither.
pub(super) const PAWN_KINGS: Family<4> = PAWN.then([3, 7, 7, 3]);
/// For each passed pawn and each king: whose it is, the pawn's rank from the third, whether it is
/// off the edge, the files between them, and the king's ranks ahead of it, from -5.
pub(super) const PASSER_KING: Family<5> = PAWN_KINGS.then([2, 5, 2, 5, 9]);
/// For each passed pawn: its rank, its distance from the edge, their pieces (none, a minor, a rook,
/// two, more, a queen among them), and its company (none, a supporter, a passed pawn on the next
/// file).
pub(super) const PASSER_ARMY: Family<4> = PASSER_KING.then([6, 4, 6, 3]);

/// Their king's place, whether we have a queen, and on each of the three files around that king,
/// their rearmost pawn (none, far advanced, on its third rank, at home).
pub(super) const SHELTER: Family<5> = PASSER_ARMY.then([6, 2, 4, 4, 4]);
/// Their king's place, whether ours is on the other wing, and on each of the same three files, our
/// foremost pawn (none or far off, on our fourth rank, on our fifth, further).
pub(super) const STORM: Family<5> = SHELTER.then([6, 2, 4, 4, 4]);
/// Their king's place, our best major (none, a rook, a queen), and the king's safe moves ahead,
/// aside and back.
pub(super) const ESCAPES: Family<5> = STORM.then([6, 3, 4, 3, 3]);
/// For each square beside their king that we attack: whether the king has left its first rank,
/// whether we have a queen, the direction, our least attacker, whether we have several, whether the
/// king has help, and whether the square is occupied.
pub(super) const RING_SQUARE: Family<7> = ESCAPES.then([2, 2, 9, 5, 2, 2, 2]);
/// For each safe check: the piece's role, the direction and the distance from their king, whether
/// it captures, and the king's safe moves.
pub(super) const CHECK_SQUARE: Family<5> = RING_SQUARE.then([4, 9, 3, 2, 4]);
/// A bit for each role of piece that has a safe check, our queens, and the counts of
/// [`KING_ATTACKERS`], [`WEAK_RING`] and [`FLIGHTS`].
pub(super) const DANGER: Family<5> = CHECK_SQUARE.then([16, 2, 4, 3, 3]);

/// Our queens, rooks, minor pieces and pawns.
pub(super) const ARMY: Family<4> = DANGER.then([2, 3, 4, 9]);

pub(super) const DETAILS_PER_SIDE: usize = ARMY.end() - TACTICS_END;

// The last three are seen once, for the mover.

/// Our queens, rooks, bishops and knights, and theirs.
pub(super) const MATCH_UP: Family<8> =
    Family::at(ARMY.end() + DETAILS_PER_SIDE, [2, 3, 3, 3, 2, 3, 3, 3]);
/// Our lead in pieces' material from -5 pawns, and in pawns from -3; and what is left of both.
pub(super) const BALANCE: Family<4> = MATCH_UP.then([11, 7, 7, 4]);
/// How easily a lead is won: the files that the pawns span, the passed pawns, the pairs of pawns
/// that block each other, and half the pieces.
pub(super) const COMPLEXITY: Family<4> = BALANCE.then([9, 4, 5, 5]);

pub(super) const DETAILS_END: usize = COMPLEXITY.end();
