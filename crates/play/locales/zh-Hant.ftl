### Translated by a language model. In xiangqi, $square names only a file, as the mover counts it.

welcome = 你執{ $side }，難度為{ $strength }。請輸入著法，例如 { $example }；或輸入「幫助」。
help =
    請輸入著法，例如 { $example }；或輸入下列指令：
      提示           推薦一步好棋，並說明理由
      悔棋           收回你的上一步
      著法 [棋子]    列出所有能走的著法，或某個棋子的著法
      棋譜           列出已經走過的著法
      規則 [棋子]    講解下棋的規則，或某個棋子的走法
      棋盤、翻轉     重畫棋盤，或把棋盤轉過來
      難度 數字      從 -4（最容易）到 20
      求和、認輸     提議和棋，或認輸
      儲存 [檔案]    儲存棋譜
      開啟 檔案      接著下儲存過的棋局
      新局           換邊再下一局
      退出           離開，棋局會自動儲存

command-help = 帮助 幫助 说明 說明 ？
command-hint = 提示 支招
command-undo = 悔棋
command-moves = 着法 著法 招法
command-history = 棋谱 棋譜 记录 記錄
command-rules = 规则 規則
command-board = 棋盘 棋盤
command-flip = 翻转 翻轉
command-level = 难度 難度 级别 級別 等级 等級
command-draw = 求和 提和 和棋
command-resign = 认输 認輸
command-save = 保存 儲存 存盘 存檔
command-load = 打开 打開 開啟 载入 載入
command-new = 新局 重来 重來
command-quit = 退出 离开 離開 结束 結束

plays = 電腦走 { $move }。
move-and-squares = { $move }（{ $squares }）
check = 將軍！
hint = 試試 { $move }。{ $motive }
gives-away = 小心：走 { $move } 之後，你的{ $piece }會被 { $capture } 吃掉。如果還想這樣走，請再走一次。
history-empty = 還沒有走棋。
losing-repetition = 注意：再走 { $move } 就會違例判負（{ $reason }）。
not-a-move = 「{ $text }」既不是著法，也不是指令。輸入「幫助」查看用法。
ambiguous = { $game ->
    [xiangqi] 「{ $text }」可以指不止一步棋。同一路上有相同的棋子時，請用「前」「後」區分。
   *[chess] 「{ $text }」可以指不止一步棋。請寫出起點和終點，例如 { $example }。
}
illegal = 不能走 { $text }：{ $reason }。
offence-unknown = 沒有棋子能這樣走
promotion = 請加上要變成的棋子，例如 { $move }。
moves-nobody = 那個位置沒有你的棋子。
moves-none = 這個棋子現在不能走。
moves-unknown = 「{ $text }」既不是棋子，也不是位置。
game-over = 棋局已經結束。可以輸入「新局」「悔棋」「儲存」或「退出」。
not-your-turn = 電腦還在思考。
won = 你贏了，{ $result }：{ $reason }。
lost = 電腦贏了，{ $result }：{ $reason }。
drawn = 和棋，{ $result }：{ $reason }。
end-resignation = { $loser }認輸
end-agreement = 雙方同意
end-time = { $loser }超時
end-time-against-bare-king = 一方超時，但對方已沒有取勝的子力
end-recorded = 棋譜上記的結果
draw-declined = 電腦想繼續下。
nothing-to-undo = 你還沒有走棋，不能悔棋。
level = 電腦的難度是{ $strength }。
strength-level = {" "}{ $level }
strength-elo = 等級分約 { $elo }
level-range = 難度從 -4 到 20。
saved = 棋局已儲存到 { $file }。
save-exists = { $file } 已經存在，請換一個名字。
save-failed = 無法寫入 { $file }：{ $cause }。
load-name = 請寫出要開啟的檔案。
load-failed = 無法開啟 { $cause }。
file-missing = 找不到這個檔案或資料夾
file-forbidden = 沒有權限
file-disk-full = 磁碟已滿

motive-mate = { $count ->
    [1] 這一步就能贏棋。
   *[other] { $count } 步之內就能贏棋。
}
motive-only-move = 這是你唯一能走的棋。
motive-promotes = 你的兵可以升變。
motive-wins-piece = 吃掉{ $piece }，可以得子。
motive-wins-material = 接下來幾步可以得子。
motive-answers-check = 這是最好的應將方法。
motive-saves = 你的{ $piece }有危險，這步棋可以化解。
motive-trades = 兌掉對方的{ $piece }，並不吃虧。
motive-checks = 這步棋將軍，對方必須應將。
motive-threatens = 這步棋捉對方的{ $piece }。
motive-castles = 易位可以保護王，又能出動車。
motive-develops = 出動你的{ $piece }。
motive-positional = 這步棋對你的局面最有利。

letters-chess = PNBRQK
letters-xiangqi = { $color ->
    [black] 卒象士馬砲車將
   *[white] 兵相仕傌炮俥帥
}
the-piece = { $piece }
file-numbers = { $color ->
    [black] １２３４５６７８９
   *[white] 一二三四五六七八九
}
file-name = { $number }路
piece-and-letter = { $piece }（{ $letter }）
list-separator = 、

rules-pieces = 輸入「規則」和棋子的名字，可以看它的走法：{ $pieces }。
rules-legend = {"*"} 是它能走到的位置，( ) 裡是它能吃的棋子。
rules-chess =
    白方先走，雙方輪流走棋。走到對方棋子所在的格子，就把它吃掉。
    王受到攻擊叫「將軍」，必須立即應將；無法應將就是被將死，輸掉這局棋。
    沒有被將軍卻無棋可走、同一局面出現三次、五十回合沒有吃子也沒有動兵，
    或雙方都沒有將死對方的子力，都是和棋。
rules-xiangqi =
    紅方先走，雙方輪流走棋。走到對方棋子所在的位置，就把它吃掉。
    帥（將）受到攻擊叫「將軍」，必須立即應將。被將死或無棋可走（困斃）的一方輸棋。
    同一局面出現三次是和棋；但步步將軍（長將）或一直追捉同一個棋子（長捉）的一方判負。
    很久沒有吃子，或雙方都沒有能過河的棋子，也是和棋。
rules-mainland = 按中國大陸的棋規，連續的將、殺、捉（長打）都是禁止著法，不變作負。
rules-pawn =
    兵每次向前走一格，第一步可以走兩格；吃子時向斜前方走一格。
    對方的兵剛走兩格時，可以當它只走了一格，把它吃掉，這叫「吃過路兵」。
    兵走到底線，要升變為后、車、象或馬。
rules-knight = 馬先直走兩格，再橫走一格，可以越過任何棋子。
rules-bishop = 象走斜線，格數不限，但不能越子。
rules-rook = 車走直線，格數不限，但不能越子。
rules-queen = 后走直線或斜線，格數不限，但不能越子。
rules-king =
    王向任何方向走一格，但不能走到受攻擊的格子。
    王車易位（O-O 或 O-O-O）時，王向車走兩格，車越過王放在旁邊。王和這個車都必須
    沒有走過，中間不能有棋子，王的起點、經過的格子和終點都不能受到攻擊。
rules-soldier = 兵（卒）每次向前走一步。過河以後也可以橫走一步，但永遠不能後退。
rules-elephant =
    相（象）走「田」字，也就是斜走兩步，不能過河。
    「田」字中心有棋子就不能走，這叫「塞象眼」。
rules-advisor = 仕（士）每次斜走一步，不能走出九宮。
rules-horse =
    馬走「日」字，也就是先直走一步，再向外斜走一步。
    直走的那一點有棋子就不能走，這叫「蹩馬腿」。
rules-cannon =
    炮不吃子時和車一樣走直線。
    吃子時必須正好隔一個棋子，這個棋子叫「炮架」。
rules-chariot = 車走直線，步數不限，但不能越子。
rules-general =
    帥（將）每次直走或橫走一步，不能走出九宮。
    帥和將不能在同一條直線上直接對面，這叫「將帥照面」。

offence-no-piece = 起點上沒有棋子
offence-opponents-piece = { $square }的{ $piece }是對方的棋子
offence-wrong-way = { $piece }不是這樣走的
offence-backwards = { $piece }不能後退
offence-sideways-before-river = { $piece }過河以後才能橫走
offence-late-double-step = 兵只有第一步才能走兩格
offence-own-piece = 落點上有自己的棋子
offence-blocked = { $piece }不能越過{ $square }的棋子
offence-pawn-blocked = 兵被{ $square }的棋子擋住了，而兵只能斜著吃子
offence-nothing-to-capture = 兵只有吃子時才能斜走，而{ $square }是空的
offence-late-en-passant = 只有在對方的兵剛走兩格之後，才能吃過路兵
offence-horse-leg = 蹩馬腿，{ $square }的棋子擋住了馬
offence-elephant-eye = 塞象眼，{ $square }的棋子擋住了{ $piece }
offence-elephant-river = { $piece }不能過河
offence-palace = { $piece }不能走出九宮
offence-no-screen = 沒有炮架，炮必須隔一個棋子才能吃子
offence-two-screens = 炮吃子時只能隔一個棋子
offence-jump-without-capture = 炮只有吃子時才能越過{ $square }的棋子
offence-no-castling-right = 王和這個車都沒有走過，才能易位
offence-castling-blocked = { $square }的棋子擋住了易位
offence-castling-out-of-check = 被將軍時不能易位
offence-castling-through-check = 易位時，王不能經過受攻擊的{ $square }
offence-castling-into-check = 易位後，王會在{ $square }被將軍
offence-into-check = 不能送將，{ $piece }會被對方在{ $square }的{ $attacker }吃掉
offence-still-in-check = 必須應將，對方在{ $square }的{ $attacker }還在將軍
offence-pinned = { $piece }被對方在{ $square }的{ $attacker }牽制，走開就會被將軍
offence-uncovers = 吃掉這個兵，王就會被{ $square }的{ $attacker }將軍
offence-becomes-screen = { $piece }會成為炮架，讓對方在{ $square }的炮將軍
offence-facing-generals = 將帥不能照面
offence-no-promotion = 只有走到底線的兵才能升變
offence-promotion-needed = 兵必須升變為后、車、象或馬
