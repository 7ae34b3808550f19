//! A tree of moves, as most xiangqi formats store them, put into PGN's order.

use super::set_up::{self, Point};
use super::words::Number;
use crate::{Text, Token};

/// Node 0 is the start. A node's first child continues its line.
pub(super) struct Tree(Vec<Node>);

#[derive(Default)]
struct Node {
    mv: String,
    number: Option<Number>,
    /// Its glyphs and comments.
    notes: Vec<Token>,
    children: Vec<usize>,
}

impl Default for Tree {
    fn default() -> Self {
        Self(vec![Node::default()])
    }
}

impl Tree {
    pub(super) const ROOT: usize = 0;

    pub(super) fn add(&mut self, parent: usize, mv: String) -> usize {
        let child = self.0.len();
        self.0[parent].children.push(child);
        self.0.push(Node { mv, ..Node::default() });
        child
    }

    pub(super) fn number(&mut self, node: usize, number: Option<Number>) {
        self.0[node].number = number;
    }

    pub(super) fn annotate(&mut self, node: usize, note: Token) {
        self.0[node].notes.push(note);
    }

    /// Adds lines to a node's comment.
    pub(super) fn comment(&mut self, node: usize, comment: &str) {
        match (comment.trim(), self.0[node].notes.last_mut()) {
            ("", _) => {}
            (comment, Some(Token::Comment(earlier))) => earlier.extend(["\n", comment]),
            (comment, _) => self.annotate(node, Token::Comment(comment.to_owned())),
        }
    }

    /// A move, then its alternatives in brackets, then its continuation. There is no recursion, as a
    /// file decides the depth.
    pub(super) fn write_to(mut self, game: &mut Text) {
        enum Step {
            Write(usize),
            ContinueAfter(usize),
            Sign(Token),
        }
        game.is_tree = true;
        let (Text { tokens, numbers, .. }, mut moves) = (game, 0);
        let mut steps = vec![Step::ContinueAfter(Self::ROOT), Step::Write(Self::ROOT)];
        while let Some(step) = steps.pop() {
            match step {
                Step::Sign(token) => tokens.push(token),
                Step::Write(node) => {
                    let Node { mv, number, notes, .. } = &mut self.0[node];
                    if node != Self::ROOT {
                        numbers.extend(number.map(|number| (moves, number)));
                        tokens.push(Token::Move(std::mem::take(mv)));
                        moves += 1;
                    }
                    tokens.append(notes);
                }
                Step::ContinueAfter(node) => {
                    let Some((&main, alternatives)) = self.0[node].children.split_first() else {
                        continue;
                    };
                    steps.push(Step::ContinueAfter(main));
                    for &other in alternatives.iter().rev() {
                        steps.extend([
                            Step::Sign(Token::Close),
                            Step::ContinueAfter(other),
                            Step::Write(other),
                            Step::Sign(Token::Open),
                        ]);
                    }
                    steps.push(Step::Write(main));
                }
            }
        }
    }
}

/// Builds a tree from records that come depth first, after one for the start. Each says whether a
/// next move follows it, and whether an alternative to it follows all those.
pub(super) struct Preorder {
    tree: Tree,
    /// The parents of the records that have been promised. The start has none.
    parents: Vec<Option<usize>>,
    first_from: Option<Point>,
}

impl Default for Preorder {
    fn default() -> Self {
        Self { tree: Tree::default(), parents: vec![None], first_from: None }
    }
}

impl Preorder {
    pub(super) fn is_empty(&self) -> bool {
        self.parents == [None]
    }

    pub(super) fn is_complete(&self) -> bool {
        self.parents.is_empty()
    }

    /// Where the first move starts, which tells who makes it.
    pub(super) fn first_from(&self) -> Option<Point> {
        self.first_from
    }

    pub(super) fn push(
        &mut self,
        [from, to]: [Option<Point>; 2],
        comment: &str,
        has_next: bool,
        has_alternative: bool,
    ) {
        let mut node = Tree::ROOT;
        if let Some(parent) = self.parents.pop().flatten() {
            self.first_from = self.first_from.or(from);
            node = self.tree.add(parent, set_up::coordinates(from, to));
            self.parents.extend(has_alternative.then_some(Some(parent)));
        }
        self.tree.comment(node, comment);
        self.parents.extend(has_next.then_some(Some(node)));
    }

    pub(super) fn write_to(self, game: &mut Text) {
        self.tree.write_to(game);
    }
}
