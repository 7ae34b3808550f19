### Translated by a language model. $color is white for Red.

side-white = 白方
side-red = 红方
side-black = 黑方

piece-pawn = 兵
piece-knight = 马
piece-bishop = 象
piece-rook = 车
piece-queen = 后
piece-king = 王
piece-soldier = { $color ->
    [black] 卒
   *[white] 兵
}
piece-elephant = { $color ->
    [black] 象
   *[white] 相
}
piece-advisor = { $color ->
    [black] 士
   *[white] 仕
}
piece-horse = 马
piece-cannon = 炮
piece-chariot = 车
piece-general = { $color ->
    [black] 将
   *[white] 帅
}

end-checkmate = { $loser }被将死
end-stalemate = { $game ->
    [xiangqi] { $loser }被困毙
   *[chess] 逼和
}
end-repetition = 同一局面出现三次
end-move-limit = { $game ->
    [xiangqi] 达到自然限着，双方一直没有吃子
   *[chess] 五十回合没有吃子，也没有动兵
}
end-insufficient-material = 双方都没有取胜的子力
end-perpetual-check = { $loser }长将
end-perpetual-threat = { $loser }长打
end-perpetual-chase = { $loser }长捉{ $piece }

wins-by-rule = { $winner }按棋例获胜
wins-by-tablebase = { $winner }必胜（残局库）
won-by-rule = 对方违例
lost-by-rule = 违例判负
won-by-tablebase = 必胜
lost-by-tablebase = 必败

mark-inaccuracy = 缓着
mark-mistake = 错着
mark-blunder = 败着
count-inaccuracy = 缓着 { $count } 步
count-mistake = 错着 { $count } 步
count-blunder = 败着 { $count } 步

review-player = { $side }  准确率 { $accuracy }%，{ $inaccuracies }，{ $mistakes }，{ $blunders }
review-move = { $move } { $before } 变为 { $after }  应走：{ $line }
review-more = 另有 { $count } 步，详见报告或评注棋谱
review-forfeit = { $reason }，违例判负
review-progress = 第 { $count } 局
review-interrupted = 已中断，写入了 { $count } 局
best-line = { $eval }  深度 { $depth } { $line }

note-best = { $mark }。应走{ $move }。
note-sentence = { $text }。

players-name = 棋手
players-games = 局数
players-accuracy = 准确率
players-opening = 开局
players-middlegame = 中局
players-endgame = 残局
players-legend = 各阶段依次为：缓着/错着/败着 (步数)。
