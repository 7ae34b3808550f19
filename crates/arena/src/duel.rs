//! Single pairs of games between two engines that stay running, as a tuner needs them.

use core_bitboard::{Color, Game};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use crate::arena::{Arena, Engines};
use crate::stats::Points;
use crate::{Error, GameRules, Interrupt, MatchGame, Player};

/// Two engines. They start with the first game, and again after a fault. Give each thread its own.
///
/// ```no_run
/// use arena::{Duel, GameRules, Interrupt, Player};
/// use core_bitboard::{Chess, Game};
///
/// let mut player = Player::new("twinrook-chess".into());
/// player.nodes = Some(1000);
/// let players = [player.clone(), player];
/// let mut duel = Duel::<Chess>::new(&players, GameRules::default(), &Interrupt::default())?;
/// let hash = |size: u32| vec![("Hash".to_owned(), size.to_string())];
/// let points = duel.play_pair(&Game::default(), [hash(1), hash(64)], |text| eprintln!("{text}"))?;
/// # Ok::<(), arena::Error>(())
/// ```
pub struct Duel<G: MatchGame> {
    // Dropped first, while the arena's watchdog can still end an engine that does not quit.
    engines: Engines,
    arena: Arena<G>,
}

impl<G: MatchGame> Duel<G> {
    /// Raising `interrupt` ends the game in progress with [`Error::Interrupted`].
    pub fn new(
        players: &[Player; 2],
        rules: GameRules,
        interrupt: &Interrupt,
    ) -> Result<Self, Error> {
        let arena = Arena::new(players, rules, interrupt)?;
        Ok(Self { engines: arena.engines(Vec::new()), arena })
    }

    /// Sets each engine's `options`, and plays the opening from both sides. It returns what the first
    /// engine scored, as White and as Black. `warn` is told of refused options and of forfeits.
    pub fn play_pair(
        &mut self,
        opening: &Game<G>,
        options: [Vec<(String, String)>; 2],
        warn: impl Fn(String),
    ) -> Result<[Points; 2], Error> {
        self.engines.options = options.into();
        let mut play = |color: Color| {
            let rng = Xoshiro256PlusPlus::seed_from_u64(opening.position().key());
            let players = color.pick([0, 1], [1, 0]);
            let played =
                self.arena.play(&mut self.engines, players, opening.clone(), rng, &warn)?;
            played.evidence.into_iter().for_each(&warn);
            Ok::<_, Error>(Points::of(color, played.ending.winner))
        };
        Ok([play(Color::White)?, play(Color::Black)?])
    }
}
