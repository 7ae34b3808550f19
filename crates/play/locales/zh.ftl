### Translated by a language model. In xiangqi, $square names only a file, as the mover counts it.

welcome = 你执{ $side }，难度为{ $strength }。请输入着法，例如 { $example }；或输入“帮助”。
help =
    请输入着法，例如 { $example }；或输入下列命令：
      提示           推荐一步好棋，并说明理由
      悔棋           收回你的上一步
      着法 [棋子]    列出所有能走的着法，或某个棋子的着法
      棋谱           列出已经走过的着法
      规则 [棋子]    讲解下棋的规则，或某个棋子的走法
      棋盘、翻转     重画棋盘，或把棋盘转过来
      难度 数字      从 -4（最容易）到 20
      求和、认输     提议和棋，或认输
      保存 [文件]    保存棋谱
      打开 文件      接着下保存过的棋局
      新局           换边再下一局
      退出           离开，棋局会自动保存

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

plays = 电脑走 { $move }。
move-and-squares = { $move }（{ $squares }）
check = 将军！
hint = 试试 { $move }。{ $motive }
gives-away = 小心：走 { $move } 之后，你的{ $piece }会被 { $capture } 吃掉。如果还想这样走，请再走一次。
history-empty = 还没有走棋。
losing-repetition = 注意：再走 { $move } 就会违例判负（{ $reason }）。
not-a-move = “{ $text }”既不是着法，也不是命令。输入“帮助”查看用法。
ambiguous = { $game ->
    [xiangqi] “{ $text }”可以指不止一步棋。同一路上有相同的棋子时，请用“前”“后”区分。
   *[chess] “{ $text }”可以指不止一步棋。请写出起点和终点，例如 { $example }。
}
illegal = 不能走 { $text }：{ $reason }。
offence-unknown = 没有棋子能这样走
promotion = 请加上要变成的棋子，例如 { $move }。
moves-nobody = 那个位置没有你的棋子。
moves-none = 这个棋子现在不能走。
moves-unknown = “{ $text }”既不是棋子，也不是位置。
game-over = 棋局已经结束。可以输入“新局”“悔棋”“保存”或“退出”。
not-your-turn = 电脑还在思考。
won = 你赢了，{ $result }：{ $reason }。
lost = 电脑赢了，{ $result }：{ $reason }。
drawn = 和棋，{ $result }：{ $reason }。
end-resignation = { $loser }认输
end-agreement = 双方同意
end-time = { $loser }超时
end-time-against-bare-king = 一方超时，但对方已没有取胜的子力
end-recorded = 棋谱上记的结果
draw-declined = 电脑想继续下。
nothing-to-undo = 你还没有走棋，不能悔棋。
level = 电脑的难度是{ $strength }。
strength-level = {" "}{ $level }
strength-elo = 等级分约 { $elo }
level-range = 难度从 -4 到 20。
saved = 棋局已保存到 { $file }。
save-exists = { $file } 已经存在，请换一个名字。
save-failed = 无法写入 { $file }：{ $cause }。
load-name = 请写出要打开的文件。
load-failed = 无法打开 { $cause }。
file-missing = 找不到这个文件或文件夹
file-forbidden = 没有权限
file-disk-full = 磁盘已满

motive-mate = { $count ->
    [1] 这一步就能赢棋。
   *[other] { $count } 步之内就能赢棋。
}
motive-only-move = 这是你唯一能走的棋。
motive-promotes = 你的兵可以升变。
motive-wins-piece = 吃掉{ $piece }，可以得子。
motive-wins-material = 接下来几步可以得子。
motive-answers-check = 这是最好的应将方法。
motive-saves = 你的{ $piece }有危险，这步棋可以化解。
motive-trades = 兑掉对方的{ $piece }，并不吃亏。
motive-checks = 这步棋将军，对方必须应将。
motive-threatens = 这步棋捉对方的{ $piece }。
motive-castles = 易位可以保护王，又能出动车。
motive-develops = 出动你的{ $piece }。
motive-positional = 这步棋对你的局面最有利。

letters-chess = PNBRQK
letters-xiangqi = { $color ->
    [black] 卒象士马砲车将
   *[white] 兵相仕傌炮俥帅
}
the-piece = { $piece }
file-numbers = { $color ->
    [black] １２３４５６７８９
   *[white] 一二三四五六七八九
}
file-name = { $number }路
piece-and-letter = { $piece }（{ $letter }）
list-separator = 、

rules-pieces = 输入“规则”和棋子的名字，可以看它的走法：{ $pieces }。
rules-legend = {"*"} 是它能走到的位置，( ) 里是它能吃的棋子。
rules-chess =
    白方先走，双方轮流走棋。走到对方棋子所在的格子，就把它吃掉。
    王受到攻击叫“将军”，必须立即应将；无法应将就是被将死，输掉这局棋。
    没有被将军却无棋可走、同一局面出现三次、五十回合没有吃子也没有动兵，
    或双方都没有将死对方的子力，都是和棋。
rules-xiangqi =
    红方先走，双方轮流走棋。走到对方棋子所在的位置，就把它吃掉。
    帅（将）受到攻击叫“将军”，必须立即应将。被将死或无棋可走（困毙）的一方输棋。
    同一局面出现三次是和棋；但步步将军（长将）或一直追捉同一个棋子（长捉）的一方判负。
    很久没有吃子，或双方都没有能过河的棋子，也是和棋。
rules-mainland = 按中国大陆的棋规，连续的将、杀、捉（长打）都是禁止着法，不变作负。
rules-pawn =
    兵每次向前走一格，第一步可以走两格；吃子时向斜前方走一格。
    对方的兵刚走两格时，可以当它只走了一格，把它吃掉，这叫“吃过路兵”。
    兵走到底线，要升变为后、车、象或马。
rules-knight = 马先直走两格，再横走一格，可以越过任何棋子。
rules-bishop = 象走斜线，格数不限，但不能越子。
rules-rook = 车走直线，格数不限，但不能越子。
rules-queen = 后走直线或斜线，格数不限，但不能越子。
rules-king =
    王向任何方向走一格，但不能走到受攻击的格子。
    王车易位（O-O 或 O-O-O）时，王向车走两格，车越过王放在旁边。王和这个车都必须
    没有走过，中间不能有棋子，王的起点、经过的格子和终点都不能受到攻击。
rules-soldier = 兵（卒）每次向前走一步。过河以后也可以横走一步，但永远不能后退。
rules-elephant =
    相（象）走“田”字，也就是斜走两步，不能过河。
    “田”字中心有棋子就不能走，这叫“塞象眼”。
rules-advisor = 仕（士）每次斜走一步，不能走出九宫。
rules-horse =
    马走“日”字，也就是先直走一步，再向外斜走一步。
    直走的那一点有棋子就不能走，这叫“蹩马腿”。
rules-cannon =
    炮不吃子时和车一样走直线。
    吃子时必须正好隔一个棋子，这个棋子叫“炮架”。
rules-chariot = 车走直线，步数不限，但不能越子。
rules-general =
    帅（将）每次直走或横走一步，不能走出九宫。
    帅和将不能在同一条直线上直接对面，这叫“将帅照面”。

offence-no-piece = 起点上没有棋子
offence-opponents-piece = { $square }的{ $piece }是对方的棋子
offence-wrong-way = { $piece }不是这样走的
offence-backwards = { $piece }不能后退
offence-sideways-before-river = { $piece }过河以后才能横走
offence-late-double-step = 兵只有第一步才能走两格
offence-own-piece = 落点上有自己的棋子
offence-blocked = { $piece }不能越过{ $square }的棋子
offence-pawn-blocked = 兵被{ $square }的棋子挡住了，而兵只能斜着吃子
offence-nothing-to-capture = 兵只有吃子时才能斜走，而{ $square }是空的
offence-late-en-passant = 只有在对方的兵刚走两格之后，才能吃过路兵
offence-horse-leg = 蹩马腿，{ $square }的棋子挡住了马
offence-elephant-eye = 塞象眼，{ $square }的棋子挡住了{ $piece }
offence-elephant-river = { $piece }不能过河
offence-palace = { $piece }不能走出九宫
offence-no-screen = 没有炮架，炮必须隔一个棋子才能吃子
offence-two-screens = 炮吃子时只能隔一个棋子
offence-jump-without-capture = 炮只有吃子时才能越过{ $square }的棋子
offence-no-castling-right = 王和这个车都没有走过，才能易位
offence-castling-blocked = { $square }的棋子挡住了易位
offence-castling-out-of-check = 被将军时不能易位
offence-castling-through-check = 易位时，王不能经过受攻击的{ $square }
offence-castling-into-check = 易位后，王会在{ $square }被将军
offence-into-check = 不能送将，{ $piece }会被对方在{ $square }的{ $attacker }吃掉
offence-still-in-check = 必须应将，对方在{ $square }的{ $attacker }还在将军
offence-pinned = { $piece }被对方在{ $square }的{ $attacker }牵制，走开就会被将军
offence-uncovers = 吃掉这个兵，王就会被{ $square }的{ $attacker }将军
offence-becomes-screen = { $piece }会成为炮架，让对方在{ $square }的炮将军
offence-facing-generals = 将帅不能照面
offence-no-promotion = 只有走到底线的兵才能升变
offence-promotion-needed = 兵必须升变为后、车、象或马
