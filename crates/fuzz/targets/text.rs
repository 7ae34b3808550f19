//! Positions, protocol commands and game files.

use std::io::Cursor;

use core_bitboard::perft::{Countable, Method, Perft};
use core_bitboard::{Chess, Coordinates, Game, Position, Xiangqi};
use notation::{Item, Language, Notated, Record, Style, Text};
use protocol::Playable;
use search::{Limits, Searchable, Searcher};

use super::{Target, texts};

pub(super) const POSITION: Target = Target {
    name: "position",
    run: |input| {
        let input = String::from_utf8_lossy(input);
        position::<Chess>(&input) | position::<Xiangqi>(&input)
    },
    seeds: || {
        texts(&[
            "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1\nO-O\nh3g2\nNxf7",
            "1r2k1r1/1P6/8/3pP3/8/8/8/RK5R w HAgb d6 99 80\nexd6\nKf7\nb1a1",
            "r1ba1a3/4kn3/2n1b4/pNp1p1p1p/4c4/6P2/P1P2R2P/1CcC5/9/2BAKAB2 w - - 0 1\nR4+5\n将５平６",
            "3k5/4P4/4P4/2P1P4/2P6/9/9/9/4p4/5K3 r\n前兵平四\nd9e9",
        ])
    },
};

pub(super) const PROTOCOL: Target = Target {
    name: "protocol",
    run: |input| is_affordable(input) && protocol::<Chess>(input) | protocol::<Xiangqi>(input),
    seeds: || {
        texts(&[
            "uci\nsetoption name MultiPV value 3\nposition startpos moves e2e4 e7e5\nd\n\
             go wtime 100 btime 100 winc 1 binc 1 movestogo 2 searchmoves g1f3 ponder\nponderhit",
            "setoption name UCI_Chess960 value true\nsetoption name Skill Level value 3\n\
             setoption name UCI_ShowWDL value true\nucinewgame\nisready\n\
             position fen 4k3/8/8/8/8/8/8/4K2R w H - 0 1 moves e1h1\ngo nodes 9 mate 2 movetime 5",
            "ucci\nsetoption usemillisec false\nsetoption randomness large\nprobe startpos\n\
             position fen 3k5/9/9/9/9/9/9/9/9/R3K4 w moves a0a1\nbanmoves d9d8\n\
             go draw time 5 increment 1\nstop\ngo depth 0\nperft",
            "setoption name UCI_Variant value xiangqi\nposition startpos moves h3e3\ngo infinite",
        ])
    },
};

pub(super) const GAME_FILE: Target = Target {
    name: "game-file",
    run: |input| {
        let texts = notation::read(input).into_iter().flatten().flatten();
        texts.inspect(export).filter(|text| game::<Chess>(text) | game::<Xiangqi>(text)).count() > 0
    },
    seeds: || {
        let mut seeds = texts(&[
            "[Event \"a \\\"b\\\"\"]\n\n1. e4 $1 {c} (1. d4 -- 2. ♘f3) e5!? ; d\n2. Nf3 1-0",
            "[FEN \"4k3/P7/8/8/8/8/8/R3K2R w KQ - 0 1\"]\n1. 0-0 Kd7 2. a8=D *",
            "4k3/8/8/8/8/8/8/R3K3 w Q - bm O-O-O; id \"a;b\";",
            "[Game \"Chinese Chess\"]\n1. 炮二平五 馬８進７ 2. 炮八平六 卒７进１ 3. 炮五进四",
            "FORMAT WXF\nRED A;1\nSTART{\n 1. C2.5 H8+7 2. H2+3\n}END",
            "[DhtmlXQ]\n[DhtmlXQ_movelist]774770627967[/DhtmlXQ_movelist]\n\
             [DhtmlXQ_move_0_2_1]1022[/DhtmlXQ_move_0_2_1]\n\
             [DhtmlXQ_comment1]a||b[/DhtmlXQ_comment1]\n[/DhtmlXQ]",
            "[White “a”]\n[Result 0-0]\n1. e4⩲ [1. d4 N; 1. Kd2] 1-0 {b}\n\n1. c4 c5\n\n1. f4",
            "position startpos moves h2e2\n4k4/9/9/9/9/9/9/9/9/R2K5 w hmvc 3 moves a0a1",
            "标题: a\n结果: 和棋\n1.炮二平五 马８进７ ①\nb\n变①接主变第1回合\n1. …… 炮８平５\n棋谱由",
            "<ChineseChessRecord><Name>a&amp;</Name><Move value=\"00-00\">b</Move>\n\
             <Move value=\"77-47\" end=\"1\" branch=\"1\"/><Move value=\"26-25\"/></ChineseChessRecord>",
        ]);
        let zstd = b"\x28\xb5\x2f\xfd\x20\x05\x29\0\x001. e4".to_vec();
        let gzip = b"\x1f\x8b\x08\0\0\0\0\0\0\x03\x01\x05\0\xfa\xff1. e4";
        let gzip = [&gzip[..], &crc32fast::hash(b"1. e4").to_le_bytes(), &[5, 0, 0, 0]].concat();
        seeds.extend([xqf(), cbr(), zstd, gzip]);
        seeds
    },
};

/// The input is a library's index of two entries, and its blocks. The header before them is too long to fuzz.
pub(super) const LIBRARY: Target = Target {
    name: "game-library",
    run: |input| {
        let mut file = b"CCBridgeLibrary\0\x03".to_vec();
        file.resize(66_624, 0);
        file[60] = 2;
        (GAME_FILE.run)(&[&file, input].concat())
    },
    seeds: || {
        let mut index = [7, 0, 1, cbr().len() as u32].map(u32::to_le_bytes).concat();
        index.resize(2 * 276, 0);
        vec![[index, cbr()].concat()]
    },
};

/// A FEN, and then a move on each line.
fn position<G: Searchable + Notated + Countable>(input: &str) -> bool {
    let mut lines = input.lines();
    let Some(Ok(start)) = lines.next().map(Position::<G>::from_fen) else { return false };
    assert_eq!(Position::<G>::from_fen(&start.fen()).map(|again| again.key()), Ok(start.key()));
    let count = |method| Perft::default().with_method(method).count(&start, 2);
    assert_eq!(count(Method::Pass), count(Method::Plain));

    let mut game = Game::new(start);
    for line in lines {
        let position = *game.position();
        G::violation(&position, line, Language::default()).map(|violation| violation.to_string());
        match G::read_move(&position, line, Language::default()) {
            Ok(mv) => game.play(mv).expect("a move that was read is legal"),
            Err(_) => drop(game.play_text(line, Coordinates::Standard)),
        }
        game.outcome();
    }
    let mut searcher = Searcher::new(1).expect("there is memory for a small table");
    let (best, position) =
        (searcher.search(&game, &Limits::nodes(100)).best_move(), game.position());
    assert!(best.map_or(position.count_moves() == 0, |mv| position.is_legal(mv)));
    true
}

/// Whether no command can ask for many threads, much memory or a deep perft.
fn is_affordable(input: &[u8]) -> bool {
    let is_large = |number: &str| number.len() > 1 || number > "3";
    String::from_utf8_lossy(input).to_lowercase().lines().all(|line| {
        !["perft", "hash", "threads"].iter().any(|word| line.contains(word))
            || !line.split(|letter: char| !letter.is_ascii_digit()).any(is_large)
    })
}

fn protocol<G: Playable>(input: &[u8]) -> bool {
    let (commands, mut replies) = ([input, b"\nquit\n"].concat(), Vec::new());
    protocol::serve::<G>(Cursor::new(commands), &mut replies).expect("a vector takes any reply");
    String::from_utf8(replies).expect("replies are UTF-8").contains("bestmove")
}

/// Whatever is read must be written so that it is read again as the same moves.
fn game<G: Notated>(text: &Text) -> bool {
    let Ok(record) = Record::<G>::resolve(text, None) else { return false };
    for &notation in G::NOTATIONS {
        let pgn = record.to_pgn(Style::new(notation, Language::default()));
        let text = notation::read(pgn.as_bytes()).ok().and_then(|mut games| games.next()?.ok());
        let again = text.map(|text| Record::<G>::resolve(&text, Some(Language::default())));
        let Some(Ok(again)) = again else { panic!("unreadable: {pgn}") };
        assert_eq!(again.main_line().moves(), record.main_line().moves(), "{pgn}");
    }
    true
}

/// XQF and DhtmlXQ must also give back the same moves, with those of variations.
fn export(text: &Text) {
    let Ok(record) = Record::<Xiangqi>::resolve(text, None) else { return };
    let moves = |record: &Record<Xiangqi>| {
        let count = record.items.iter().filter(|item| matches!(item, Item::Move(_))).count();
        (record.main_line().moves().to_vec(), count)
    };
    for file in [record.to_xqf(), record.to_dhtmlxq()].into_iter().flatten() {
        let text = notation::read(&file.bytes[..]).ok().and_then(|mut games| games.next()?.ok());
        let again = text.and_then(|text| Record::resolve(&text, None).ok());
        assert_eq!(again.as_ref().map(moves), Some(moves(&record)));
    }
}

/// The same pieces as [`xqf`] has, with one commented move.
fn cbr() -> Vec<u8> {
    let mut file = b"CCBridge Record\0\0\0\0\x02".to_vec();
    file.resize(2214, 0);
    (file[2120 + 81], file[2120 + 84], file[2120 + 4]) = (0x11, 0x15, 0x25);
    file.extend(b"\0\0\0\0\x05\0\x51\x09\x02\0\0\0a\0");
    file
}

/// Both generals and a chariot, with a commented move and its variation.
fn xqf() -> Vec<u8> {
    let mut file = vec![0; 1024];
    file[..3].copy_from_slice(b"XQ\x0a");
    file[16..48].fill(0xff);
    (file[16], file[20], file[36]) = (0, 30, 49);
    file.extend(b"\0\0\xf0\0\0\0\0\0\x18\x28\x0f\0\x02\0\0\0ok\x18\x29\0\0\0\0\0\0");
    file
}
