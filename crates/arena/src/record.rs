//! A finished game as PGN and as EPD, in the forms that fastchess writes.

use core_bitboard::{Color, Coordinates, Move, Position, result_text};
use jiff::Timestamp;
use notation::{Notation, Style, Text, Token};

use crate::arena::PlayedGame;
use crate::referee::MoveInfo;
use crate::resume::{MATCH_TAG, MatchTag};
use crate::{GameRules, MatchGame, Player};

/// How moves are written.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum MoveNotation {
    /// SAN in chess, and ICCS in xiangqi.
    #[default]
    Standard,
    /// Long algebraic: `Ng1f3`.
    Long,
    /// As the protocols have it: `g1f3`.
    Uci,
}

/// What a game's PGN holds. The switches from `time_left` on each add a figure to every comment.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names are those of PGN's tags and UCI's fields")]
pub struct PgnStyle {
    pub event: String,
    pub site: String,
    pub notation: MoveNotation,
    /// No comments, and no tags of the time of day.
    pub is_minimal: bool,
    pub time_left: bool,
    pub latency: bool,
    pub nodes: bool,
    pub seldepth: bool,
    pub nps: bool,
    pub hashfull: bool,
    pub tbhits: bool,
    pub pv: bool,
}

/// What a game's tags say besides its own facts.
pub(crate) struct Header<'a> {
    pub(crate) round: u64,
    pub(crate) players: [&'a Player; 2],
    pub(crate) rules: &'a GameRules,
    pub(crate) began: Timestamp,
    pub(crate) tag: MatchTag,
}

impl PgnStyle {
    pub(crate) fn write<G: MatchGame>(&self, header: &Header, played: &PlayedGame<G>) -> Text {
        let (game, reason) = (&played.progress.game, &played.ending.reason);
        let mut text = Text::default();
        text.tags = self.tags(header, played);
        text.result = Some(result_text(played.ending.winner));
        let plies = game.moves().iter().zip(game.positions()).zip(&played.progress.infos);
        for ((&mv, position), info) in plies {
            text.tokens.push(Token::Move(self.write_move(position, mv, header.rules.chess960)));
            if !self.is_minimal {
                let comment = info.as_ref().map(|info| self.comment(info));
                text.tokens.push(Token::Comment(comment.unwrap_or_else(|| "book".to_owned())));
            }
        }
        // OpenBench would take the words of a second comment for moves.
        match text.tokens.last_mut() {
            _ if self.is_minimal => {}
            Some(Token::Comment(comment)) => *comment += &format!(", {reason}"),
            _ => text.tokens.push(Token::Comment(reason.clone())),
        }
        text
    }

    fn write_move<G: MatchGame>(
        &self,
        position: &Position<G>,
        mv: Move<G>,
        chess960: bool,
    ) -> String {
        match self.notation {
            MoveNotation::Standard => G::write_move(position, mv, G::standard_style()),
            MoveNotation::Long => G::long_notation(position, mv),
            MoveNotation::Uci if chess960 => mv.text(Coordinates::Chess960),
            MoveNotation::Uci => mv.text(Coordinates::Standard),
        }
    }

    fn comment(&self, played: &MoveInfo) -> String {
        let MoveInfo { info, time, time_left, quoted_lines } = played;
        let verdict = info.score.map(|score| format!("{score}/{} ", info.depth));
        let count = |is_on: bool, key: &str, count: u64| is_on.then(|| format!("{key}={count}"));
        let parts = [
            Some(format!("{}{:.3}s", verdict.unwrap_or_default(), time.as_secs_f64())),
            self.time_left.then(|| format!("tl={:.3}s", time_left.as_secs_f64())),
            played.latency().filter(|_| self.latency).map(|ms| format!("latency={:.3}s", ms / 1e3)),
            count(self.nodes, "n", info.nodes),
            count(self.seldepth, "sd", info.seldepth),
            count(self.nps, "nps", info.nps),
            count(self.hashfull, "hashfull", info.hashfull),
            count(self.tbhits, "tbhits", info.tbhits),
            self.pv.then(|| format!("pv=\"{}\"", info.pv.join(" "))),
        ];
        let quotes = quoted_lines.iter().map(|line| format!("line=\"{line}\""));
        parts.into_iter().flatten().chain(quotes).collect::<Vec<_>>().join(", ")
    }

    fn tags<G: MatchGame>(&self, header: &Header, played: &PlayedGame<G>) -> Vec<(String, String)> {
        let (game, mut tags) = (&played.progress.game, Vec::new());
        let mut tag =
            |name: &str, value: &dyn ToString| tags.push((name.to_owned(), value.to_string()));
        tag("Event", &self.event);
        tag("Site", &self.site);
        tag("Date", &header.began.strftime("%Y.%m.%d"));
        tag("Round", &header.round);
        tag("White", &header.players[0].name);
        tag("Black", &header.players[1].name);
        tag("Result", &result_text(played.ending.winner));
        // Rating programs know only White, and xiangqi programs only Red.
        if G::SIDE_NAMES[0] != "White" {
            tag(G::SIDE_NAMES[0], &header.players[0].name);
        }
        let style = match self.notation {
            MoveNotation::Uci => Style::new(Notation::Uci, Default::default()),
            _ => G::standard_style(),
        };
        G::pgn_tags(style).iter().for_each(|(name, value)| tag(name, value));
        header.rules.tag().inspect(|rules| tag("Rules", rules));
        let start = &game.positions()[0];
        if header.rules.chess960 {
            tag("Variant", &"Chess960");
        }
        if header.rules.chess960 || *start != Position::default() {
            tag("SetUp", &1);
            tag("FEN", &start.fen());
        }
        let has_odds = header.players[0].time != header.players[1].time;
        if !has_odds {
            tag("TimeControl", &header.players[0].time);
        }
        for (color, player) in Color::ALL.into_iter().zip(header.players) {
            let (side, settings) = (color.pick("White", "Black"), player.settings());
            if has_odds {
                tag(&format!("{side}TimeControl"), &player.time);
            }
            if !settings.is_empty() {
                tag(&format!("{side}Settings"), &settings);
            }
        }
        if !self.is_minimal {
            for (name, time) in [("GameStartTime", header.began), ("GameEndTime", Timestamp::now())]
            {
                tag(name, &time.strftime("%Y-%m-%dT%H:%M:%S +0000"));
            }
            tag("PlyCount", &game.moves().len());
        }
        tag("Termination", &played.ending.termination);
        tag(MATCH_TAG, &header.tag);
        tags
    }
}

/// A line of EPD, with the counters as operations.
pub(crate) fn epd<G: MatchGame>(position: &Position<G>) -> String {
    let fen = position.fen();
    let fields: Vec<&str> = fen.split(' ').take(4).collect();
    let (clock, number) = (position.halfmove_clock(), position.fullmove_number());
    format!("{} hmvc {clock}; fmvn {number};\n", fields.join(" "))
}
