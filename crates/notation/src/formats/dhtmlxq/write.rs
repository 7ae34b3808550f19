//! Writing DhtmlXQ.

use std::collections::VecDeque;

use core_bitboard::Xiangqi;

use super::{END, TAGS};
use crate::formats::branches::{self, Node};
use crate::formats::set_up::{self, Point};
use crate::{Exported, NullMoveError, Record};

impl Record<Xiangqi> {
    /// The game as a block of DhtmlXQ in UTF-8, with its comments and variations. The block is meant
    /// for forums and web pages, so square and angle brackets in its text become full-width.
    pub fn to_dhtmlxq(&self) -> Result<Exported, NullMoveError> {
        let mut text = String::from("[DhtmlXQ]\n");
        let mut put = |name: &str, value: &str| {
            text += &format!("[DhtmlXQ_{name}]{}[/DhtmlXQ_{name}]\n", harmless(value));
        };
        let fields = TAGS.map(|(name, tag)| (name, branches::field(self, tag)));
        fields
            .iter()
            .filter(|(_, value)| !value.is_empty())
            .for_each(|(name, value)| put(name, value));
        put(
            "result",
            ["未知", "红胜", "黑胜", "和棋"][usize::from(set_up::result_number(self.result))],
        );
        put(
            "binit",
            &set_up::points(&self.start).map(|at| at.map_or("99".into(), digits)).concat(),
        );
        write_tree(&branches::nodes(self)?, put);
        Ok(Exported {
            bytes: (text + END + "\n").into_bytes(),
            omitted_tags: branches::omitted_tags(self, &TAGS.map(|(_, tag)| tag)),
            shortened_tags: Vec::new(),
        })
    }
}

fn digits((file, rank): Point) -> String {
    format!("{file}{}", 9 - rank)
}

/// Text that can neither end its field nor become markup. Two bars stand for a line break.
fn harmless(text: &str) -> String {
    let sign = |sign: char| match sign {
        '[' => '［',
        ']' => '］',
        '<' => '＜',
        '>' => '＞',
        '|' => '｜',
        _ if sign.is_control() && sign != '\n' => ' ',
        _ => sign,
    };
    text.chars().map(sign).collect::<String>().replace('\n', "||")
}

/// Lines are numbered breadth first, so each comes after the one that it branches from.
fn write_tree(nodes: &[Node], mut put: impl FnMut(&str, &str)) {
    if !nodes[0].comment.is_empty() {
        put("comment0", &nodes[0].comment);
    }
    // Each line's parent, its first ply, and its first move with the alternatives to it.
    let mut lines = VecDeque::from([(0, 1, &nodes[0].children[..])]);
    for line in 0.. {
        let Some((parent, first_ply, mut choices)) = lines.pop_front() else { break };
        let (mut moves, mut comments, mut ply) = (String::new(), Vec::new(), first_ply);
        while let Some((&index, alternatives)) = choices.split_first() {
            let node = &nodes[index];
            lines.extend(alternatives.chunks(1).map(|alternative| (line, ply, alternative)));
            moves.extend([digits(node.from), digits(node.to)]);
            comments.extend((!node.comment.is_empty()).then_some((ply, &node.comment)));
            (choices, ply) = (&node.children, ply + 1);
        }
        let (name, prefix) = match line {
            0 => ("movelist".to_owned(), "comment".to_owned()),
            _ => (format!("move_{parent}_{first_ply}_{line}"), format!("comment{line}_")),
        };
        put(&name, &moves);
        comments.into_iter().for_each(|(ply, comment)| put(&format!("{prefix}{ply}"), comment));
    }
}
