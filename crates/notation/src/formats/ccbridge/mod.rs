//! CCBridge's files: a game in binary (CBR) or XML (CBF), and a library of games (CBL).

pub(super) mod cbf;
pub(super) mod cbl;
pub(super) mod cbr;

/// The fields of a game's header: our tag, CBF's element, and the start and size of CBR's string.
const FIELDS: [(&str, &str, usize, usize); 22] = [
    ("Title", "Name", 180, 128),
    ("Category", "URL", 308, 256),
    ("Source", "From", 564, 64),
    ("EventType", "ContestType", 628, 64),
    ("Event", "Contest", 692, 64),
    ("Round", "Round", 756, 64),
    ("Section", "Group", 820, 32),
    ("Board", "Table", 852, 32),
    ("Date", "Date", 884, 64),
    ("Site", "Site", 948, 64),
    ("TimeRule", "TimeRule", 1012, 64),
    ("Red", "Red", 1076, 64),
    ("RedTeam", "RedTeam", 1140, 64),
    ("RedTime", "RedTime", 1204, 64),
    ("RedElo", "RedRating", 1268, 32),
    ("Black", "Black", 1300, 64),
    ("BlackTeam", "BlackTeam", 1364, 64),
    ("BlackTime", "BlackTime", 1428, 64),
    ("BlackElo", "BlackRating", 1492, 32),
    ("Arbiter", "Referee", 1524, 64),
    ("Annotator", "Commentator", 1652, 64),
    ("Author", "Creator", 1780, 64),
];
