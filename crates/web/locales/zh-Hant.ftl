### The page. It fills in the variables itself, so no message here can choose by one, as plurals do.
### The syntax is Fluent's: https://projectfluent.org

## The page as a whole.

page-own-name = 繁體中文
page-space = {""}
page-report-title = 棋局分析
page-no-script = 請在瀏覽器中啟用指令碼，才能查看本報告。
page-chess = 西洋棋
page-xiangqi = 象棋
page-play = 對弈
page-review = 覆盤
page-learn = 學棋
page-close = 關閉
page-done = 完成
page-settings = 設定
page-language = 語言
page-pieces = 棋子
page-characters = 漢字
page-pictures = 圖案
page-theme = 外觀
page-automatic = 跟隨系統
page-light = 淺色
page-dark = 深色
page-seconds = { $seconds }秒
page-unreachable = Twinrook 沒有回應（{ $cause }）。請重新啟動，即可繼續對局。

## The board.

page-board = 棋盤
page-sides-piece = { $side }{ $piece }
page-can-go = 可以走到這裡
page-promote = 兵升變成什麼？
page-illegal = 不能這樣走：{ $reason }。

## Playing.

page-you = 你
page-welcome = 你執{ $side }。點一下棋子，看看它能走到哪裡。
page-your-move = 該你走了。
page-thinking = Twinrook 正在思考……
page-hint = 提示
page-undo = 悔棋
page-flip = 翻轉
page-draw = 求和
page-resign = 認輸
page-new = 新局
page-really-resign = 這盤棋要認輸嗎？
page-play-on = 繼續下
page-gives-away = 小心：走{ $move }之後，你的{ $piece }會被吃掉。
page-think-again = 再想想
page-play-anyway = 就這樣走
page-game-over = 對局已經結束。
page-not-a-move = 「{ $text }」不是著法。
page-type-move = 也可以輸入著法
page-review-game = 覆盤這一局
page-not-saved = 無法儲存對局：{ $cause }。關閉此分頁後，對局將會遺失。

## A new game.

page-new-game = 新對局
page-your-side = 你執哪一方
page-by-lot = 抽籤
page-level = 級別
page-level-number = { $level } 級
page-first-steps = 啟蒙
page-beginner = 入門
page-casual = 愛好者
page-club = 高手
page-master = 大師
page-elo = 等級分約 { $elo }
page-clock = 計時
page-no-clock = 不計時
page-time-control = { $minutes } 分鐘，每步加 { $seconds } 秒
page-chess960 = Chess960：底線棋子隨機排列
page-repetition = 循環著法的棋規
page-asian = 亞洲棋規
page-mainland = 中國大陸棋規
page-start = 開始

## Learning.

page-how-to-play = 怎樣下棋
page-lesson-board = 從 { $from } 可以走到 { $targets }。

## Stepping through a game.

page-game = 棋局
page-moves = 著法
page-mistakes = 失誤
page-players = 棋手
page-details = FEN 與資料
page-key-first = 回到開局（Home）
page-key-back = 上一步（左方向鍵）
page-key-forward = 下一步（右方向鍵）
page-key-last = 跳到終局（End）
page-key-mark = 下一處失誤（N）
page-key-flip = 翻轉棋盤（F）
page-graph = 逐步勝率
page-start-position = 起始局面
page-accuracy = 準確率 { $accuracy }
page-spent = 用時 { $time }
page-left = 剩餘 { $time }
page-lost = 勝率 −{ $loss }
page-better = 應走
page-refutation = 對方可走
page-back-to-game = 回到實戰
page-no-mistakes = 引擎沒有發現失誤。
page-not-reviewed = 覆盤尚未完成。
page-no-players = 棋譜沒有記錄棋手的姓名。
page-phase-moves = { $moves } 步
page-copy = 複製

## Reviewing with the engine.

page-engine = 引擎
page-depth = 深度 { $depth }
page-reviewing = 正在覆盤……
page-review-all = 覆盤全部棋局
page-reviewed = 已覆盤 { $done }/{ $total }
page-retry = 試著找更好的著法
page-find-better = { $side }走了 { $move }。你能走得更好嗎？
page-same-move = { $move }正是實戰的著法。
page-best-move = 對了！{ $move }是最好的著法。
page-good-move = 對了！{ $move }是好棋。
page-still-loses = 還不對：{ $move }使勝率下降 { $loss }。
page-try-again = 再試一次
page-show-solution = 看最佳著法
page-next-mistake = 下一處失誤
page-play-from-here = 從這裡開始下
page-edit = 編輯局面
page-save = 儲存為 PGN

## Opening games.

page-open = 開啟
page-open-file = 開啟檔案
page-choose-file = 選擇檔案，或拖到這裡
page-files-chess = PGN 或 EPD，可以是壓縮檔
page-files-xiangqi = PGN、XQF、CBR、東萍棋譜等
page-paste = 貼上 FEN 或棋譜
page-your-games = 我的對局
page-no-games = 你下的每一局都會儲存在這裡。
page-continue = 繼續
page-no-game = 其中沒有棋局，也沒有局面。
page-too-large = 本頁面最多只能開啟 { $megabytes } MiB 的檔案。
page-too-many = 本頁面最多只能開啟 { $games } 局，解壓縮後不得超過 { $megabytes } MiB。
page-fault = 第 { $game } 局：{ $fault }
page-faults = 檔案中的問題：{ $number } 處

## Setting up a position.

page-set-up = 擺棋
page-set-up-help = 隨意擺放棋子，然後分析局面，或者接著下。
page-remove = 拿走棋子
page-clear = 清空棋盤
page-to-move = 輪到
page-analyse = 分析

## The terminal in which the server runs.

serving = 棋盤就在這個網址。每一步都會儲存到目前的資料夾；按 Ctrl-C 結束。
no-browser = 無法啟動瀏覽器（{ $cause }），請自行開啟網址
