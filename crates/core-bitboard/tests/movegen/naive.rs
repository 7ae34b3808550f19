//! The rules written as plainly as possible, on a grid of letters. Nothing here uses the crate.

type Point = (i32, i32);

#[derive(Clone)]
pub struct Naive {
    /// By rank from White's side, then file. A dot is empty.
    grid: Vec<Vec<char>>,
    white_to_move: bool,
    castling_rooks: Vec<Point>,
    en_passant: Option<Point>,
}

impl Naive {
    pub fn new(fen: &str) -> Self {
        let fields: Vec<&str> = fen.split(' ').collect();
        let expand =
            |sign: char| sign.to_digit(10).map_or(vec![sign], |gap| vec!['.'; gap as usize]);
        let grid =
            fields[0].rsplit('/').map(|row| row.chars().flat_map(expand).collect()).collect();
        let en_passant = match fields[3].as_bytes() {
            [file, rank] => Some((i32::from(file - b'a'), i32::from(rank - b'1'))),
            _ => None,
        };
        let mut naive =
            Self { grid, white_to_move: fields[1] == "w", castling_rooks: Vec::new(), en_passant };
        for right in fields[2].chars().filter(|&right| right != '-') {
            let (rank, rook) = if right.is_uppercase() { (0, 'R') } else { (7, 'r') };
            let mut files = (0..8).filter(|&file| naive.at((file, rank)) == rook);
            let file = match right.to_ascii_lowercase() {
                'k' => files.next_back().unwrap(),
                'q' => files.next().unwrap(),
                file => file as i32 - 'a' as i32,
            };
            naive.castling_rooks.push((file, rank));
        }
        naive
    }

    pub fn perft(&self, depth: u32) -> u128 {
        if depth == 0 {
            1
        } else {
            self.children().iter().map(|child| child.perft(depth - 1)).sum()
        }
    }

    fn is_chess(&self) -> bool {
        self.grid.len() == 8
    }

    fn at(&self, (file, rank): Point) -> char {
        self.grid[rank as usize][file as usize]
    }

    fn put(&mut self, (file, rank): Point, piece: char) {
        self.grid[rank as usize][file as usize] = piece;
    }

    fn points(&self) -> impl Iterator<Item = Point> + use<> {
        let (files, ranks) = (self.grid[0].len() as i32, self.grid.len() as i32);
        (0..files).flat_map(move |file| (0..ranks).map(move |rank| (file, rank)))
    }

    fn belongs(&self, point: Point, white: bool) -> bool {
        self.at(point) != '.' && self.at(point).is_uppercase() == white
    }

    fn pieces_between(&self, from: Point, to: Point) -> usize {
        let (files, ranks) = (to.0 - from.0, to.1 - from.1);
        let steps = 1..files.abs().max(ranks.abs());
        steps
            .filter(|step| {
                self.at((from.0 + step * files.signum(), from.1 + step * ranks.signum())) != '.'
            })
            .count()
    }

    /// Whether the piece on `from` can go to `to`, by capturing or not.
    fn reaches(&self, from: Point, to: Point, captures: bool) -> bool {
        let white = self.at(from).is_uppercase();
        let own_rank =
            |point: Point| if white { point.1 } else { self.grid.len() as i32 - 1 - point.1 };
        let (across, ahead) = ((to.0 - from.0).abs(), own_rank(to) - own_rank(from));
        let (straight, diagonal) =
            ((across == 0) != (ahead == 0), across == ahead.abs() && across > 0);
        let is_open = || self.pieces_between(from, to) == 0;
        let in_palace = (3..=5).contains(&to.0) && own_rank(to) <= 2;
        let leg = (from.0 + (to.0 - from.0) / 2, from.1 + (to.1 - from.1) / 2);
        match (self.is_chess(), self.at(from).to_ascii_lowercase()) {
            (_, 'r') => straight && is_open(),
            (true, 'b') => diagonal && is_open(),
            (true, 'q') => (straight || diagonal) && is_open(),
            (true, 'n') => across * ahead.abs() == 2,
            (true, 'k') => across.max(ahead.abs()) == 1,
            (true, _) if captures => across == 1 && ahead == 1,
            (true, _) => {
                across == 0 && (ahead == 1 || (ahead == 2 && own_rank(from) == 1 && is_open()))
            }
            (false, 'c') => straight && self.pieces_between(from, to) == usize::from(captures),
            (false, 'n') => across * ahead.abs() == 2 && self.at(leg) == '.',
            (false, 'b') => diagonal && across == 2 && is_open() && own_rank(to) <= 4,
            (false, 'a') => diagonal && across == 1 && in_palace,
            (false, 'k') if self.at(to).eq_ignore_ascii_case(&'k') => {
                across == 0 && ahead != 0 && is_open()
            }
            (false, 'k') => across + ahead.abs() == 1 && in_palace,
            (false, _) => {
                (across, ahead) == (0, 1) || ((across, ahead) == (1, 0) && own_rank(from) >= 5)
            }
        }
    }

    fn is_attacked(&self, point: Point, by_white: bool) -> bool {
        self.points().any(|from| self.belongs(from, by_white) && self.reaches(from, point, true))
    }

    fn king(&self, white: bool) -> Point {
        self.points().find(|&point| self.at(point) == if white { 'K' } else { 'k' }).unwrap()
    }

    fn children(&self) -> Vec<Self> {
        let white = self.white_to_move;
        let mut children = Vec::new();
        for from in self.points().filter(|&from| self.belongs(from, white)) {
            let is_pawn = self.is_chess() && self.at(from).eq_ignore_ascii_case(&'p');
            for to in self.points().filter(|&to| !self.belongs(to, white)) {
                let en_passant = is_pawn && Some(to) == self.en_passant;
                if !self.reaches(from, to, self.at(to) != '.' || en_passant) {
                    continue;
                }
                let mut child = self.lifted(&[from, to]);
                child.put(to, self.at(from));
                if en_passant {
                    child.put((to.0, from.1), '.');
                }
                child.en_passant = Some((to.0, (from.1 + to.1) / 2))
                    .filter(|_| is_pawn && (to.1 - from.1).abs() == 2);
                if is_pawn && to.1 % 7 == 0 {
                    for piece in if white { "QRBN" } else { "qrbn" }.chars() {
                        child.put(to, piece);
                        children.push(child.clone());
                    }
                } else {
                    children.push(child);
                }
            }
        }
        children.extend(
            self.castling_rooks
                .iter()
                .filter(|&&rook| self.belongs(rook, white))
                .filter_map(|&rook| self.castled(rook)),
        );
        children.retain(|child| !child.is_attacked(child.king(white), !white));
        children
    }

    /// The next turn, with these points emptied and the rights that depend on them gone.
    fn lifted(&self, points: &[Point]) -> Self {
        let mut next =
            Self { white_to_move: !self.white_to_move, en_passant: None, ..self.clone() };
        points.iter().for_each(|&point| next.put(point, '.'));
        next.castling_rooks
            .retain(|rook| !points.contains(rook) && !points.contains(&self.king(rook.1 == 0)));
        next
    }

    fn castled(&self, rook: Point) -> Option<Self> {
        let (king, rank) = (self.king(self.white_to_move), rook.1);
        let (king_file, rook_file) = if rook.0 > king.0 { (6, 5) } else { (2, 3) };
        let span = |from: i32, to: i32| (from.min(to)..=from.max(to)).map(move |file| (file, rank));
        let mut next = self.lifted(&[king, rook]);
        let is_free = span(king.0, king_file)
            .chain(span(rook.0, rook_file))
            .all(|point| next.at(point) == '.');
        let is_safe =
            span(king.0, king_file).all(|point| !self.is_attacked(point, !self.white_to_move));
        next.put((king_file, rank), self.at(king));
        next.put((rook_file, rank), self.at(rook));
        (is_free && is_safe).then_some(next)
    }
}
