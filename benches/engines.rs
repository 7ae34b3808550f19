//! Generating, making, counting and searching, in both games: `cargo bench`.

use std::hint::black_box;

use core_bitboard::perft::{Countable, Method, Perft};
use core_bitboard::{Chess, Game, MoveList, Position, Selection, Xiangqi};
use criterion::{Criterion, Throughput};
use search::{Limits, Searchable, Searcher};

const SEARCH_NODES: u64 = 50_000;

fn measure<G: Searchable + Countable>(criterion: &mut Criterion) {
    let positions: Vec<Position<G>> =
        G::BENCH_POSITIONS.lines().map(|fen| fen.parse().expect("a valid FEN")).collect();
    let lists: Vec<MoveList<G>> = positions.iter().map(Position::legal_moves).collect();
    let mut group = criterion.benchmark_group(G::NAME);

    group.throughput(Throughput::Elements(lists.iter().map(|list| list.len() as u64).sum()));
    group.bench_function("generate", |bencher| {
        let mut list = MoveList::new();
        bencher.iter(|| {
            positions
                .iter()
                .for_each(|position| position.list_moves(Selection::All, black_box(&mut list)))
        });
    });
    group.bench_function("make", |bencher| {
        let moves = positions
            .iter()
            .zip(&lists)
            .flat_map(|(position, list)| list.iter().map(move |&mv| (position, mv)));
        bencher.iter(|| moves.clone().for_each(|(position, mv)| _ = black_box(position.after(mv))));
    });

    for method in [Method::Plain, Method::Bulk, Method::Pass] {
        let perft = Perft::default().with_method(method);
        let count = || positions.iter().map(|position| perft.count(position, 4) as u64).sum();
        group.throughput(Throughput::Elements(count()));
        group.bench_function(format!("perft {method:?}"), |bencher| bencher.iter(count));
    }

    let (mut searcher, middlegame) =
        (Searcher::<G>::new(2).expect("2 MB of memory"), Game::new(positions[5]));
    group.throughput(Throughput::Elements(SEARCH_NODES)).sample_size(20);
    group.bench_function("search", |bencher| {
        bencher.iter(|| {
            searcher.new_game();
            searcher.search(&middlegame, &Limits::nodes(SEARCH_NODES))
        });
    });
    group.finish();
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    measure::<Chess>(&mut criterion);
    measure::<Xiangqi>(&mut criterion);
    criterion.final_summary();
}
