"""Games and positions whose outcome no change to the search can alter."""

from dataclasses import dataclass

MARKUP = "</script><img src=x onerror=document.title=1><!--"
LONG_COMMENT = " ".join(["A coach has much to say."] * 40) + " The\nend."


@dataclass(frozen=True)
class Sample:
    """What the tests need of one game. A move is its two squares."""

    first_side: str
    first_move: tuple[str, str]
    first_targets: int
    illegal: tuple[str, str]
    rule: str
    mate_fen: str
    mate: tuple[str, str]
    # A position in which `gift` loses a rook or a chariot for nothing.
    gift_fen: str
    gift: tuple[str, str]
    # Six plies, of which the last gives a big piece away. There are three side lines.
    movetext: str
    blunder: tuple[str, str]
    other_blunder: tuple[str, str]
    side_move: str
    german_piece: str


def annotated(main, side):
    """Put comments, signs, clocks and side lines around six moves."""
    return (
        f"1. {main[0]}! {{{MARKUP} [%clk\n0:02:55]}} {main[1]} {{{LONG_COMMENT} [%clk 0:02:58]}} "
        f"(1... {side[0]}!? {{Sharper.}} 2. {side[1]} (2. {side[2]})) (1... {side[3]}) "
        f"2. {main[2]} {{[%clk 0:02:45]}} {main[3]} 3. {main[4]} {main[5]}"
    )


SAMPLES = {
    "chess": Sample(
        first_side="White",
        first_move=("e2", "e4"),
        first_targets=2,
        illegal=("f1", "c4"),
        rule="cannot jump over the piece on e2",
        mate_fen="6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1",
        mate=("a1", "a8"),
        gift_fen="6k1/5ppp/1p6/8/8/8/5PPP/R5K1 w - - 0 1",
        gift=("a1", "a5"),
        movetext=annotated(["e4", "e5", "Nf3", "Nc6", "Bc4", "Qh4"], ["c5", "Nf3", "c3", "e6"]),
        blunder=("d8", "h4"),
        other_blunder=("d8", "g5"),
        side_move="c5",
        german_piece="Springer",
    ),
    "xiangqi": Sample(
        first_side="Red",
        first_move=("g3", "g4"),
        first_targets=1,
        illegal=("b0", "d1"),
        rule="leg is blocked on c0",
        mate_fen="3k5/9/9/9/9/9/9/9/R8/4K4 w - - 0 1",
        mate=("a1", "d1"),
        gift_fen="3aka3/9/4b4/p8/9/9/8P/9/9/R2AKA3 w - - 0 1",
        gift=("a0", "a5"),
        movetext=annotated(
            ["H0-G2", "I9-I8", "C3-C4", "I8-D8", "G3-G4", "D8-D0"],
            ["G6-G5", "C3-C4", "H2-I2", "H9-G7"],
        ),
        blunder=("d8", "d0"),
        other_blunder=("d8", "d2"),
        side_move="P7+1",
        german_piece="Pferd",
    ),
}


def two_games(game):
    """Write a file in which the same two players meet twice."""
    tags = f'[White "Ann"]\n[Black "{MARKUP}"]\n[TimeControl "180+2"]\n'
    text = f"{tags}\n{SAMPLES[game].movetext} *\n\n"
    return text + '[Title "A lesson"]\n' + text
