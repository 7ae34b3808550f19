//! Books, networks, policies, tablebases and self-play games.

use std::io::Cursor;
use std::sync::Arc;
use std::{fs, slice};

use book::{Book, Booked, Builder};
use core_bitboard::{Chess, Game, Position, Xiangqi};
use nnue::{Features, Network};
use search::{Limits, Policy, Searchable, Searcher};
use syzygy::Tables;
use trainer::{Dataset, Labels};

use super::{Scratch, Target, sealed, unsealed};

pub(super) const CHESS_GAMES: &[u8] = include_bytes!("../../trainer/tests/samples/chess-v1.games");
const XIANGQI_GAMES: &[u8] = include_bytes!("../../trainer/tests/samples/xiangqi-v1.games");
const GAMES_HEADER_BYTES: usize = 20;
const CHESS_POLICY: &[u8] = include_bytes!("../../search/policies/chess.policy");
const XIANGQI_POLICY: &[u8] = include_bytes!("../../search/policies/xiangqi.policy");

pub(super) const BOOK: Target = Target {
    name: "book",
    run: |input| book::<Chess>(input) | book::<Xiangqi>(input),
    seeds: || {
        let book_dat = vec![0xd5, 0x56, 0x26, 0x05, 0xaa, 0xa7, 9, 0];
        vec![small_book::<Chess>(), small_book::<Xiangqi>(), book_dat]
    },
};

pub(super) const NETWORK: Target = Target {
    name: "network",
    run: |input| network::<Chess>(&sealed(input)) | network::<Xiangqi>(&sealed(input)),
    seeds: || {
        let files = [Network::<Chess>::seed().to_bytes(), Network::<Xiangqi>::seed().to_bytes()];
        files.iter().map(|file| unsealed(file)).collect()
    },
};

/// The input is the start of a file, which zeros fill up: a whole policy is too large to mutate.
pub(super) const POLICY: Target = Target {
    name: "policy",
    run: |input| policy::<Chess>(input, CHESS_POLICY) | policy::<Xiangqi>(input, XIANGQI_POLICY),
    seeds: || vec![CHESS_POLICY[..100].to_vec(), XIANGQI_POLICY[..100].to_vec()],
};

/// Real tables make better seeds: copy small ones into the corpus.
pub(super) const TABLEBASE: Target = Target {
    name: "tablebase",
    run: tablebase,
    seeds: || {
        // King and queen against king, with one result for each side to move.
        let mut table = b"\x71\xe8\x23\x5d\x31\x00\x66\x55\xee\x00\x80\x04\x80\x00".to_vec();
        table.resize(80, 0);
        vec![table]
    },
};

/// The input is tried as a file, and as the contents of one game.
pub(super) const SELF_PLAY: Target = Target {
    name: "self-play",
    run: |input| {
        let length = input.len() as u16;
        let frame = [&length.to_le_bytes()[..], &(!length).to_le_bytes(), &sealed(input)].concat();
        let framed = |file: &[u8]| [&file[..GAMES_HEADER_BYTES], &frame].concat();
        self_play::<Chess>(input)
            | self_play::<Chess>(&framed(CHESS_GAMES))
            | self_play::<Xiangqi>(&framed(XIANGQI_GAMES))
    },
    seeds: || {
        let first_game = |file: &[u8]| {
            let frame = &file[GAMES_HEADER_BYTES..];
            frame[4..][..usize::from(u16::from_le_bytes([frame[0], frame[1]]))].to_vec()
        };
        vec![CHESS_GAMES.to_vec(), first_game(CHESS_GAMES), first_game(XIANGQI_GAMES)]
    },
};

fn book<G: Booked>(input: &[u8]) -> bool {
    let Ok(mut book) = Book::<G, _>::new(Cursor::new(input)) else { return false };
    let start = Position::default();
    let moves = book.moves(&start).expect("an open book can be read");
    assert!(moves.iter().all(|&(mv, _)| start.is_legal(mv)));
    true
}

fn small_book<G: Booked>() -> Vec<u8> {
    let (start, mut builder) = (Position::<G>::default(), Builder::default());
    start.legal_moves().into_iter().for_each(|mv| builder.add(&start, mv, 1));
    builder.to_bytes(1)
}

fn network<G: Searchable>(input: &[u8]) -> bool {
    let Ok(network) = Network::<G>::from_bytes(input) else { return false };
    assert!(Network::from_bytes(&network.to_bytes()).is_ok_and(|copy| copy == network));
    let mut searcher = Searcher::with_network(1, Arc::new(network)).expect("there is memory");
    searcher.search(&Game::default(), &Limits::nodes(100)).best_move().is_some()
}

fn policy<G: Features>(input: &[u8], whole: &[u8]) -> bool {
    let mut filled = input.to_vec();
    filled.resize(whole.len() - files::CHECKSUM_BYTES, 0);
    let is_accepted = |file: Vec<u8>| {
        let policy = Policy::<G>::from_bytes(&file);
        policy.inspect(|policy| assert!(policy.to_bytes() == file)).is_ok()
    };
    is_accepted(sealed(input)) | is_accepted(sealed(&filled))
}

fn tablebase(input: &[u8]) -> bool {
    let scratch = Scratch::new("table", input);
    let endings = [
        ("KQvK", "4k3/8/8/8/8/8/8/QK6"),
        ("KPvK", "4k3/8/8/8/8/2P5/8/1K6"),
        ("KNNvK", "4k3/8/8/8/8/8/8/NKN5"),
        ("KPvKP", "4k3/7p/8/8/8/2P5/8/1K6"),
    ];
    for (name, kind) in endings.iter().flat_map(|(name, _)| [(name, "rtbw"), (name, "rtbz")]) {
        let path = scratch.folder.path().join(format!("{name}.{kind}"));
        fs::hard_link(&scratch.path, path).expect("a scratch file can be linked");
    }
    let (tables, _) = Tables::open([scratch.folder.path()]);
    for (board, turn) in endings.iter().flat_map(|(_, board)| [(board, 'w'), (board, 'b')]) {
        let position: Position<Chess> =
            format!("{board} {turn}").parse().expect("the FEN is sound");
        tables.best_moves(&Game::new(position), &position.legal_moves());
    }
    tables.files() > 0
}

fn self_play<G: Features>(file: &[u8]) -> bool {
    let scratch = Scratch::new("games", file);
    Dataset::<G>::load(slice::from_ref(&scratch.path), Labels::default()).is_ok()
}
