### The page. It fills in the variables itself, so no message here can choose by one, as plurals do.
### The syntax is Fluent's: https://projectfluent.org

## The page as a whole.

page-own-name = English
# What stands between two words.
page-space = {" "}
page-report-title = Twinrook analysis
page-no-script = This report needs JavaScript.
page-chess = Chess
page-xiangqi = Xiangqi
page-play = Play
page-review = Review
page-learn = Learn
page-close = Close
page-done = Done
page-settings = Settings
page-language = Language
page-pieces = Pieces
page-characters = Characters
page-pictures = Pictures
page-theme = Colours
page-automatic = As on this device
page-light = Light
page-dark = Dark
page-seconds = { $seconds } s
page-unreachable = Twinrook does not answer ({ $cause }). Start it again to go on with your game.

## The board.

page-board = Board
page-sides-piece = { $side } { $piece }
page-can-go = can go here
page-promote = What does the pawn become?
page-illegal = Not allowed: { $reason }.

## Playing.

page-you = You
page-welcome = You play { $side }. Tap a piece to see where it can go.
page-your-move = Your move.
page-thinking = Twinrook is thinking…
page-hint = Hint
page-undo = Undo
page-flip = Flip
page-draw = Draw
page-resign = Resign
page-new = New
page-really-resign = Give up this game?
page-play-on = Play on
page-gives-away = Careful: after { $move }, your { $piece } can be taken.
page-think-again = Think again
page-play-anyway = Play it anyway
page-game-over = The game is over.
page-not-a-move = “{ $text }” is not a move.
page-type-move = Or type a move
page-review-game = Review the game
page-not-saved = The game cannot be saved: { $cause }. It lasts only as long as this tab.

## A new game.

page-new-game = New game
page-your-side = Your side
page-by-lot = By lot
page-level = Level
page-level-number = Level { $level }
page-first-steps = first steps
page-beginner = beginner
page-casual = casual player
page-club = club player
page-master = master
page-elo = about { $elo } Elo
page-clock = Clock
page-no-clock = No clock
page-time-control = { $minutes } min, and { $seconds } s a move
page-chess960 = Chess960: shuffle the first rank
page-repetition = Rules for repetitions
page-asian = Asian
page-mainland = Mainland China
page-start = Start

## Learning.

page-how-to-play = How to play
page-lesson-board = From { $from }, it can go to { $targets }.

## Stepping through a game.

page-game = Game
page-moves = Moves
page-mistakes = Mistakes
page-players = Players
page-details = FEN and tags
page-key-first = Start (Home)
page-key-back = Back (left arrow)
page-key-forward = Forward (right arrow)
page-key-last = End (End)
page-key-mark = Next mistake (N)
page-key-flip = Flip the board (F)
page-graph = Winning chances, move by move
page-start-position = Start
page-accuracy = { $accuracy } accuracy
page-spent = took { $time }
page-left = { $time } left
page-lost = −{ $loss } winning chances
page-better = Better was
page-refutation = Punished by
page-back-to-game = Back to the game
page-no-mistakes = The engine has found no mistake.
page-not-reviewed = The review is not finished yet.
page-no-players = No game names its players.
page-phase-moves = moves: { $moves }
page-copy = Copy

## Reviewing with the engine.

page-engine = Engine
page-depth = depth { $depth }
page-reviewing = Reviewing…
page-review-all = Review all games
page-reviewed = { $done } of { $total } reviewed
page-retry = Find a better move
page-find-better = { $side } played { $move }. Can you do better?
page-same-move = { $move } is the move that was played.
page-best-move = Yes! { $move } is the best move.
page-good-move = Yes! { $move } is a good move.
page-still-loses = Not yet: { $move } loses { $loss } of the winning chances.
page-try-again = Try again
page-show-solution = Show the best move
page-next-mistake = Next mistake
page-play-from-here = Play from here
page-edit = Edit
page-save = Save as PGN

## Opening games.

page-open = Open
page-open-file = Open a file
page-choose-file = Choose a file, or drop one here
page-files-chess = PGN or EPD, also packed
page-files-xiangqi = PGN, XQF, CBR, DhtmlXQ and more
page-paste = Paste a FEN or a game
page-your-games = Your games
page-no-games = Each game that you play is kept here.
page-continue = Go on
page-no-game = There is no game or position in it.
page-too-large = The page opens files of up to { $megabytes } MiB.
page-too-many = The page opens up to { $games } games, and { $megabytes } MiB of them once unpacked.
page-fault = Game { $game }: { $fault }
page-faults = Problems in the file: { $number }

## Setting up a position.

page-set-up = Set up a position
page-set-up-help = Put the pieces where you like. Then analyse the position, or play it.
page-remove = Take a piece away
page-clear = Empty board
page-to-move = To move
page-analyse = Analyse

## The terminal in which the server runs.

serving = The board is at this address. Each move is saved in this folder, and Ctrl-C ends the program.
no-browser = cannot start a browser ({ $cause }); open the address in one
