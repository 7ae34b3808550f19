### The page. It fills in the variables itself, so no message here can choose by one, as plurals do.
### The syntax is Fluent's: https://projectfluent.org

## The page as a whole.

page-own-name = 简体中文
page-space = {""}
page-report-title = 棋局分析
page-no-script = 请在浏览器中启用脚本，才能查看本报告。
page-chess = 国际象棋
page-xiangqi = 象棋
page-play = 对弈
page-review = 复盘
page-learn = 学棋
page-close = 关闭
page-done = 完成
page-settings = 设置
page-language = 语言
page-pieces = 棋子
page-characters = 汉字
page-pictures = 图案
page-theme = 外观
page-automatic = 跟随系统
page-light = 浅色
page-dark = 深色
page-seconds = { $seconds }秒
page-unreachable = Twinrook 没有响应（{ $cause }）。请重新启动，即可继续对局。

## The board.

page-board = 棋盘
page-sides-piece = { $side }{ $piece }
page-can-go = 可以走到这里
page-promote = 兵升变成什么？
page-illegal = 不能这样走：{ $reason }。

## Playing.

page-you = 你
page-welcome = 你执{ $side }。点一下棋子，看看它能走到哪里。
page-your-move = 该你走了。
page-thinking = Twinrook 正在思考……
page-hint = 提示
page-undo = 悔棋
page-flip = 翻转
page-draw = 求和
page-resign = 认输
page-new = 新局
page-really-resign = 这盘棋要认输吗？
page-play-on = 继续下
page-gives-away = 小心：走{ $move }之后，你的{ $piece }会被吃掉。
page-think-again = 再想想
page-play-anyway = 就这样走
page-game-over = 对局已经结束。
page-not-a-move = “{ $text }”不是着法。
page-type-move = 也可以输入着法
page-review-game = 复盘这一局
page-not-saved = 无法保存对局：{ $cause }。关闭此标签页后，对局将会丢失。

## A new game.

page-new-game = 新对局
page-your-side = 你执哪一方
page-by-lot = 抽签
page-level = 级别
page-level-number = { $level } 级
page-first-steps = 启蒙
page-beginner = 入门
page-casual = 爱好者
page-club = 高手
page-master = 大师
page-elo = 等级分约 { $elo }
page-clock = 计时
page-no-clock = 不计时
page-time-control = { $minutes } 分钟，每步加 { $seconds } 秒
page-chess960 = Chess960：底线棋子随机排列
page-repetition = 循环着法的棋规
page-asian = 亚洲棋规
page-mainland = 中国大陆棋规
page-start = 开始

## Learning.

page-how-to-play = 怎样下棋
page-lesson-board = 从 { $from } 可以走到 { $targets }。

## Stepping through a game.

page-game = 棋局
page-moves = 着法
page-mistakes = 失误
page-players = 棋手
page-details = FEN 与资料
page-key-first = 回到开局（Home）
page-key-back = 上一步（左方向键）
page-key-forward = 下一步（右方向键）
page-key-last = 跳到终局（End）
page-key-mark = 下一处失误（N）
page-key-flip = 翻转棋盘（F）
page-graph = 逐步胜率
page-start-position = 起始局面
page-accuracy = 准确率 { $accuracy }
page-spent = 用时 { $time }
page-left = 剩余 { $time }
page-lost = 胜率 −{ $loss }
page-better = 应走
page-refutation = 对方可走
page-back-to-game = 回到实战
page-no-mistakes = 引擎没有发现失误。
page-not-reviewed = 复盘尚未完成。
page-no-players = 棋谱没有记录棋手的姓名。
page-phase-moves = { $moves } 步
page-copy = 复制

## Reviewing with the engine.

page-engine = 引擎
page-depth = 深度 { $depth }
page-reviewing = 正在复盘……
page-review-all = 复盘全部棋局
page-reviewed = 已复盘 { $done }/{ $total }
page-retry = 试着找更好的着法
page-find-better = { $side }走了 { $move }。你能走得更好吗？
page-same-move = { $move }正是实战的着法。
page-best-move = 对了！{ $move }是最好的着法。
page-good-move = 对了！{ $move }是好棋。
page-still-loses = 还不对：{ $move }使胜率下降 { $loss }。
page-try-again = 再试一次
page-show-solution = 看最佳着法
page-next-mistake = 下一处失误
page-play-from-here = 从这里开始下
page-edit = 编辑局面
page-save = 保存为 PGN

## Opening games.

page-open = 打开
page-open-file = 打开文件
page-choose-file = 选择文件，或拖到这里
page-files-chess = PGN 或 EPD，可以是压缩文件
page-files-xiangqi = PGN、XQF、CBR、东萍棋谱等
page-paste = 粘贴 FEN 或棋谱
page-your-games = 我的对局
page-no-games = 你下的每一局都会保存在这里。
page-continue = 继续
page-no-game = 其中没有棋局，也没有局面。
page-too-large = 本页面最多只能打开 { $megabytes } MiB 的文件。
page-too-many = 本页面最多只能打开 { $games } 局，解压后不得超过 { $megabytes } MiB。
page-fault = 第 { $game } 局：{ $fault }
page-faults = 文件中的问题：{ $number } 处

## Setting up a position.

page-set-up = 摆棋
page-set-up-help = 随意摆放棋子，然后分析局面，或者接着下。
page-remove = 拿走棋子
page-clear = 清空棋盘
page-to-move = 轮到
page-analyse = 分析

## The terminal in which the server runs.

serving = 棋盘就在这个网址。每一步都会保存到当前文件夹；按 Ctrl-C 退出。
no-browser = 无法启动浏览器（{ $cause }），请自行打开网址
