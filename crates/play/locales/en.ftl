### Play. The syntax is Fluent's: https://projectfluent.org

welcome = You play { $side }, at { $strength }. Type a move such as { $example }, or help.
help =
    Type a move, such as { $example }, or one of these:
      hint            a good move, and why
      undo            take back your last move
      moves [SQUARE]  all legal moves, or those of one piece
      history         the moves so far
      rules [PIECE]   how the game goes, or how a piece moves
      board, flip     draw the board again, or turn it round
      level N         from -4, the easiest, to 20
      draw, resign    offer a draw, or give up
      save [FILE]     write the game as PGN
      load FILE       go on with a saved game
      new             start again, with the other side
      quit            leave; the game is saved

## The words that can be typed for each command, in lower case.

command-help = help ?
command-hint = hint
command-undo = undo back takeback
command-moves = moves legal
command-history = history list
command-rules = rules rule
command-board = board
command-flip = flip
command-level = level
command-draw = draw
command-resign = resign
command-save = save
command-load = load
command-new = new
command-quit = quit exit q

## Events.

plays = Twinrook plays { $move }.
move-and-squares = { $move } ({ $squares })
check = Check!
hint = Try { $move }. { $motive }
gives-away = Careful: after { $move }, { $piece } can be taken by { $capture }. Repeat the move to play it anyway.
history-empty = No move has been made yet.
losing-repetition = Warning: { $move } would lose by repetition ({ $reason }).
not-a-move = "{ $text }" is neither a move nor a command. Type help to see both.
ambiguous = More than one move fits { $text }. Name both squares, as in { $example }.
illegal = { $text } is illegal: { $reason }.
offence-unknown = no piece can make that move
promotion = Add the new piece's letter, as in { $move }.
moves-nobody = You have no piece on { $square }.
moves-none = That piece has no legal move now.
moves-unknown = "{ $text }" is neither a square nor a piece.
game-over = The game is over. Type new, undo, save or quit.
not-your-turn = Twinrook is still thinking.
won = You win, { $result }: { $reason }.
lost = Twinrook wins, { $result }: { $reason }.
drawn = The game is drawn, { $result }: { $reason }.
end-resignation = { $loser } resigned
end-agreement = both sides agreed
end-time = { $loser } ran out of time
end-time-against-bare-king = time ran out, but the other side has nothing left to win with
end-recorded = the file says so
draw-declined = Twinrook would rather play on.
nothing-to-undo = You have no move to take back.
level = Twinrook plays at { $strength }.
strength-level = level { $level }
strength-elo = about { $elo } Elo
level-range = The levels run from -4 to 20.
saved = The game is saved in { $file }.
save-exists = { $file } exists already. Choose another name.
save-failed = Cannot write { $file }: { $cause }.
load-name = Name the file to load.
load-failed = Cannot load { $cause }.
file-missing = no such file or folder
file-forbidden = permission denied
file-disk-full = the disk is full

## The reasons for a hint.

motive-mate = { $count ->
    [1] It wins the game at once.
   *[other] It wins the game in { $count } moves.
}
motive-only-move = It is your only legal move.
motive-promotes = Your pawn is promoted.
motive-wins-piece = It wins { $piece }.
motive-wins-material = It wins material in the next moves.
motive-answers-check = It is the best way out of check.
motive-saves = It looks after { $piece }, which is in danger.
motive-trades = It takes { $piece } in a fair trade.
motive-checks = It gives check, which must be answered.
motive-threatens = It threatens to win { $piece }.
motive-castles = It shelters your king and brings a rook into play.
motive-develops = It brings { $piece } into play.
motive-positional = It makes the most of your position.

## Pieces. The letters run from the cheapest piece to the king.

letters-chess = PNBRQK
letters-xiangqi = PEAHCRK
# $role is the English name, from which a translation can choose the article.
the-piece = the { $piece }
piece-and-letter = { $piece } ({ $letter })
list-separator = ,{" "}
# Xiangqi's files, from a player's own right.
file-numbers = 123456789
file-name = file { $number }

## Lessons.

rules-pieces = Type rules and one of these: { $pieces }.
rules-legend = {"*"} shows where it can go, and ( ) what it can capture.
rules-chess =
    White moves first, and then you take turns. A piece captures by taking another's place.
    A king that is attacked is in check, and must be saved at once. If it cannot be, that is
    checkmate, and its side has lost. The game is drawn when a player has no move but is not in
    check, when a position comes for the third time, after fifty moves without a capture or a
    pawn move, and when nobody has the pieces to mate.
rules-xiangqi =
    Red moves first, and then you take turns. A piece captures by taking another's place.
    A general that is attacked is in check, and must be saved at once. Whoever has no move has
    lost. When a position comes for the third time, the game is drawn; but a player who gave
    check with every move, or kept chasing one piece, loses. It is also drawn when nothing has
    been captured for a long time, or no piece is left that can cross the river.
rules-mainland = Under mainland rules, any unbroken mix of checks, chases and mate threats loses too.
rules-pawn =
    The pawn goes one square forwards, or two on its first move. It captures one square
    diagonally forwards. Straight after an enemy pawn's double step, it may capture that pawn as
    if it had gone only one. On the last rank it becomes a queen, rook, bishop or knight.
rules-knight = The knight goes two squares straight and one to the side. It jumps over anything.
rules-bishop = The bishop goes diagonally, as far as the way is free.
rules-rook = The rook goes straight, as far as the way is free.
rules-queen = The queen goes straight or diagonally, as far as the way is free.
rules-king =
    The king goes one square in any direction, but never into check.
    To castle (O-O or O-O-O), it goes two squares towards a rook, which jumps over it. Neither may
    have moved, the way must be free, and the king may not leave, cross or enter a check.
rules-soldier = The soldier goes one point forwards. Beyond the river, it may also go one sideways.
rules-elephant =
    The elephant goes exactly two points diagonally, and never crosses the river.
    A piece on the point between, its eye, blocks it.
rules-advisor = The advisor goes one point diagonally, and stays in the palace.
rules-horse =
    The horse goes one point straight, and then one diagonally onwards.
    A piece on the first point, its leg, blocks it.
rules-cannon =
    The cannon goes straight, as far as the way is free.
    To capture, it must jump over exactly one piece, its screen.
rules-chariot = The chariot goes straight, as far as the way is free.
rules-general =
    The general goes one point straight, and stays in the palace.
    The two generals may never face each other with nothing between them.

## Why a move is illegal. Each can use $piece, $square and $attacker, which stands on that square.

offence-no-piece = there is no piece on { $square }
offence-opponents-piece = { $piece } on { $square } belongs to the other side
offence-wrong-way = { $piece } does not move like that
offence-backwards = { $piece } never moves backwards
offence-sideways-before-river = the soldier may step sideways only beyond the river
offence-late-double-step = the pawn may go two squares only from where it starts
offence-own-piece = a piece of the same side stands on { $square }
offence-blocked = { $piece } cannot jump over the piece on { $square }
offence-pawn-blocked = the pawn is blocked on { $square }, and captures only diagonally
offence-nothing-to-capture = the pawn moves diagonally only to capture, and { $square } is empty
offence-late-en-passant = en passant is allowed only straight after the other pawn's double step
offence-horse-leg = the horse's leg is blocked on { $square }
offence-elephant-eye = the elephant's eye is blocked on { $square }
offence-elephant-river = the elephant cannot cross the river
offence-palace = { $piece } cannot leave the palace
offence-no-screen = the cannon captures only by jumping over one piece
offence-two-screens = the cannon cannot jump over more than one piece
offence-jump-without-capture = the cannon may jump over the piece on { $square } only to capture
offence-no-castling-right = castling is allowed only if neither the king nor that rook has moved
offence-castling-blocked = the piece on { $square } is in the way of castling
offence-castling-out-of-check = the king cannot castle out of check
offence-castling-through-check = the king would castle through check on { $square }
offence-castling-into-check = the king would castle into check on { $square }
offence-into-check = { $piece } would be in check from { $attacker } on { $square }
offence-still-in-check = that does not answer the check from { $attacker } on { $square }
offence-pinned = { $piece } is pinned by { $attacker } on { $square }
offence-uncovers = taking that pawn would open the king to { $attacker } on { $square }
offence-becomes-screen = { $piece } would become the screen for a check by the cannon on { $square }
offence-facing-generals = the generals would face each other
offence-no-promotion = only a pawn that reaches the last rank is promoted
offence-promotion-needed = the pawn must become a queen, rook, bishop or knight
