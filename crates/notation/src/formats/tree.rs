//! A tree of moves, as XQF and DhtmlXQ store them, put into PGN's order.

use crate::Token;

/// Node 0 is the start. A node's first child continues its line.
pub(super) struct Tree(Vec<Node>);

#[derive(Default)]
struct Node {
    mv: String,
    comment: String,
    children: Vec<usize>,
}

impl Tree {
    pub(super) const ROOT: usize = 0;

    pub(super) fn new() -> Self {
        Self(vec![Node::default()])
    }

    pub(super) fn add(&mut self, parent: usize, mv: String) -> usize {
        let child = self.0.len();
        self.0[parent].children.push(child);
        self.0.push(Node { mv, ..Node::default() });
        child
    }

    pub(super) fn comment(&mut self, node: usize, comment: &str) {
        comment.trim().clone_into(&mut self.0[node].comment);
    }

    /// A move, then its alternatives in brackets, then its continuation. There is no recursion, as a
    /// file decides the depth.
    pub(super) fn into_tokens(mut self) -> Vec<Token> {
        enum Step {
            Write(usize),
            ContinueAfter(usize),
            Sign(Token),
        }
        let (mut tokens, mut steps) =
            (Vec::new(), vec![Step::ContinueAfter(Self::ROOT), Step::Write(Self::ROOT)]);
        while let Some(step) = steps.pop() {
            match step {
                Step::Sign(token) => tokens.push(token),
                Step::Write(node) => {
                    let Node { mv, comment, .. } = &mut self.0[node];
                    tokens.extend((node != Self::ROOT).then(|| Token::Move(std::mem::take(mv))));
                    tokens.extend(
                        (!comment.is_empty()).then(|| Token::Comment(std::mem::take(comment))),
                    );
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
        tokens
    }
}
