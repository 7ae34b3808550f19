//! Checking the lines that an engine reports. The warnings are in fastchess's words, which Fishtest
//! looks for.

use core_bitboard::{Coordinates, Game, Reason, Rules};

use crate::engine::{Info, Reply, Score};

/// How closely to check principal variations.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PvCheck {
    /// Not at all.
    #[default]
    Off,
    /// Each must be legal and stop where the game does, and the last must start with the move.
    Legal,
    /// And one with a mate score must lead to that mate.
    Mates,
}

impl PvCheck {
    /// The first thing wrong with a reply, and the line that shows it. `game` is left as it was.
    pub(crate) fn fault<'a, G: Rules>(
        self,
        game: &mut Game<G>,
        coordinates: Coordinates,
        reply: &'a Reply,
    ) -> Option<(String, &'a str)> {
        if self == Self::Off {
            return None;
        }
        let (plies, mut last) = (game.moves().len(), None);
        for line in reply.lines.iter().filter(|line| Info::is_scored(line)) {
            let fault = self.follow(game, coordinates, &Info::parse(line));
            while game.moves().len() > plies {
                game.undo();
            }
            if let Some(fault) = fault {
                return Some((fault, line));
            }
            last = Some(line.as_str());
        }
        let Some(last) = last else {
            return Some(("No info line available to extract score".to_owned(), ""));
        };
        let best = &reply.best_move;
        let differs = !reply.ends_in_bound && reply.info.pv.first().is_some_and(|mv| mv != best);
        differs
            .then(|| (format!("Bestmove does not match beginning of last PV - move {best}"), last))
    }

    fn follow<G: Rules>(
        self,
        game: &mut Game<G>,
        coordinates: Coordinates,
        info: &Info,
    ) -> Option<String> {
        if info.score.is_none() {
            return Some("Could not extract score".to_owned());
        }
        for mv in &info.pv {
            let end = match game.outcome().map(|outcome| outcome.reason) {
                None | Some(Reason::InsufficientMaterial) => "",
                Some(Reason::Checkmate) => "checkmate",
                Some(Reason::Stalemate) => "stalemate",
                Some(Reason::HalfmoveLimit) => "fifty-move rule",
                Some(_) => "threefold repetition",
            };
            if !end.is_empty() {
                return Some(format!("PV continues after {end} - move {mv}"));
            }
            if game.play_text(mv, coordinates).is_err() {
                return Some(format!("Illegal PV move - move {mv}"));
            }
        }
        let Some(Score::Mate(moves)) = info.score else { return None };
        if self != Self::Mates || info.is_bound || info.pv.is_empty() {
            return None;
        }
        let plies = 2 * moves.unsigned_abs() as usize - usize::from(moves > 0);
        let is_won = game.outcome().is_some_and(|outcome| outcome.winner.is_some());
        let fault = match info.pv.len().cmp(&plies) {
            std::cmp::Ordering::Less => "Incomplete mating PV -",
            std::cmp::Ordering::Greater => "Too long mating PV -",
            std::cmp::Ordering::Equal if is_won => return None,
            std::cmp::Ordering::Equal => "Mating PV does not end with checkmate -",
        };
        Some(fault.to_owned())
    }
}

#[cfg(test)]
mod tests {
    use core_bitboard::Chess;

    use super::*;
    use crate::engine::Reader;

    #[test]
    fn each_fault_of_a_line_is_named() {
        for (info, fault) in [
            ("mate -2 pv f2f3 e7e5 g2g4 d8h4", ""),
            ("mate -2 upperbound pv e2e4", ""),
            ("mate -2 pv f2f3 e7e5", "Incomplete mating PV -"),
            ("mate -1 pv f2f3 e7e5 g2g4", "Too long mating PV -"),
            ("mate -1 pv f2f3 e7e5", "Mating PV does not end with checkmate -"),
            ("cp 0 pv f2f3 e7e5 g2g4 d8h4 a2a3", "PV continues after checkmate - move a2a3"),
            ("cp 0 pv f2f3 f3f4", "Illegal PV move - move f3f4"),
            ("cp 0 pv e2e4", "Bestmove does not match beginning of last PV - move f2f3"),
            ("cp 0.5 pv f2f3", "Could not extract score"),
        ] {
            let (mut reader, mut game) = (Reader::new(true), Game::<Chess>::default());
            reader.take(&format!("info score {info}"));
            let reply = reader.take("bestmove f2f3").unwrap();
            let found = PvCheck::Mates.fault(&mut game, Coordinates::Standard, &reply);
            assert_eq!((found.unwrap_or_default().0.as_str(), game.moves().len()), (fault, 0));
        }
    }
}
