### Reviews, and the names that all messages share. The syntax is Fluent's: https://projectfluent.org

side-white = White
side-red = Red
side-black = Black

## Pieces, without an article. $color is white, also for Red, or black.

piece-pawn = pawn
piece-knight = knight
piece-bishop = bishop
piece-rook = rook
piece-queen = queen
piece-king = king
piece-soldier = soldier
piece-elephant = elephant
piece-advisor = advisor
piece-horse = horse
piece-cannon = cannon
piece-chariot = chariot
piece-general = general

## Why a game ended. $game is chess or xiangqi.

end-checkmate = { $loser } is checkmated
end-stalemate = { $game ->
    [xiangqi] { $loser } is stalemated
   *[chess] stalemate
}
end-repetition = threefold repetition
end-move-limit = { $game ->
    [xiangqi] sixty moves without a capture
   *[chess] fifty-move rule
}
end-insufficient-material = insufficient material
end-perpetual-check = { $loser } gave perpetual check
end-perpetual-threat = { $loser } checked, chased or threatened mate with every move
end-perpetual-chase = { $loser } perpetually chased the { $piece } on { $square }{ $manner ->
    [indirect] , indirectly
   *[direct] {""}
}

## Proven results.

wins-by-rule = { $winner } wins by rule
wins-by-tablebase = { $winner } wins by tablebase
won-by-rule = won by rule
lost-by-rule = lost by rule
won-by-tablebase = won by tablebase
lost-by-tablebase = lost by tablebase

## Marks.

mark-inaccuracy = Inaccuracy
mark-mistake = Mistake
mark-blunder = Blunder
count-inaccuracy = { $count } { $count ->
    [one] inaccuracy
   *[other] inaccuracies
}
count-mistake = { $count } { $count ->
    [one] mistake
   *[other] mistakes
}
count-blunder = { $count } { $count ->
    [one] blunder
   *[other] blunders
}

## The summary in a terminal.

review-player = { $side }  accuracy { $accuracy }%, { $inaccuracies }, { $mistakes }, { $blunders }
review-move = { $move } { $before } to { $after }  better: { $line }
review-more = and { $count } more, which --pgn and --html show
review-forfeit = { $reason }, and loses by rule
review-progress = game { $count }
review-interrupted = interrupted; games written: { $count }
best-line = { $eval }  depth { $depth } { $line }

## Comments in PGN.

note-best = { $mark }. { $move } was best.
note-sentence = { $text }.

## The table of players, after many games.

players-name = Player
players-games = Games
players-accuracy = Accuracy
players-opening = Opening
players-middlegame = Middlegame
players-endgame = Endgame
players-legend = Each phase has inaccuracies/mistakes/blunders (moves).
