//! The arguments of `position`.

use core_bitboard::{Coordinates, Game, MoveError, Position};

use crate::Playable;
use crate::command::quote;
use crate::settings::Settings;

/// The game that the client has described.
pub(crate) struct Setup<G: Playable> {
    pub(crate) game: Game<G>,
    /// The way of writing in which its moves were legal, if they decided between several.
    proven_coordinates: Option<Coordinates>,
    is_full_fen: bool,
}

impl<G: Playable> Default for Setup<G> {
    fn default() -> Self {
        Self { game: Game::default(), proven_coordinates: None, is_full_fen: true }
    }
}

impl<G: Playable> Setup<G> {
    pub(crate) fn parse(arguments: &str, settings: &Settings) -> Result<Self, String> {
        let words: Vec<&str> = arguments.split_whitespace().collect();
        let (start, moves) = match words.iter().position(|&word| word == "moves") {
            Some(index) => (&words[..index], &words[index + 1..]),
            None => (&words[..], &[][..]),
        };
        let (position, is_full_fen) = match start {
            ["startpos"] => (Position::default(), true),
            ["startpos", other, ..] => {
                return Err(format!("expected moves after startpos, not {}", quote(other)));
            }
            ["fen", fields @ ..] => {
                (fields.join(" ").parse().map_err(|error| format!("{error}"))?, fields.len() == 6)
            }
            _ => return Err(format!("position takes startpos or fen, not {}", quote(arguments))),
        };

        let mut furthest_failure: Option<(usize, MoveError)> = None;
        for &coordinates in G::likely_coordinates(settings, is_full_fen) {
            let mut game = Game::new(position);
            match moves.iter().try_for_each(|text| game.play_text(text, coordinates)) {
                Ok(()) => {
                    let proven_coordinates = (!moves.is_empty()).then_some(coordinates);
                    return Ok(Self { game, proven_coordinates, is_full_fen });
                }
                Err(_)
                    if furthest_failure
                        .as_ref()
                        .is_some_and(|(plies, _)| *plies >= game.moves().len()) => {}
                Err(error) => furthest_failure = Some((game.moves().len(), error)),
            }
        }
        Err(furthest_failure.map(|(_, error)| error.to_string()).unwrap_or_default())
    }

    /// Starts a game in the mirror image of the position, with the colours exchanged.
    pub(crate) fn flip(&mut self) {
        let fen = self.game.position().fen();
        let mut fields: Vec<String> = fen.split(' ').map(str::to_owned).collect();
        let other_case =
            |c: char| if c.is_ascii_alphabetic() { (c as u8 ^ 0x20).into() } else { c };
        fields[0] =
            fields[0].rsplit('/').collect::<Vec<_>>().join("/").chars().map(other_case).collect();
        fields[1] = self.game.position().turn().pick("b", "w").to_owned();
        fields[2] = fields[2].chars().map(other_case).collect();
        fields[3] = fields[3]
            .chars()
            .map(|c| {
                if c == '3' {
                    '6'
                } else if c == '6' {
                    '3'
                } else {
                    c
                }
            })
            .collect();
        self.game =
            Game::new(fields.join(" ").parse().expect("the rules treat both colours alike"));
    }

    /// How to read and write moves now. An option may have changed since the position was set.
    pub(crate) fn coordinates(&self, settings: &Settings) -> Coordinates {
        let likely = G::likely_coordinates(settings, self.is_full_fen);
        self.proven_coordinates.filter(|proven| likely.contains(proven)).unwrap_or(likely[0])
    }
}
