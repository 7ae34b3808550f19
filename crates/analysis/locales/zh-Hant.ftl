### Translated by a language model. $color is white for Red.

side-white = 白方
side-red = 紅方
side-black = 黑方

piece-pawn = 兵
piece-knight = 馬
piece-bishop = 象
piece-rook = 車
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
piece-horse = 馬
piece-cannon = 炮
piece-chariot = 車
piece-general = { $color ->
    [black] 將
   *[white] 帥
}

end-checkmate = { $loser }被將死
end-stalemate = { $game ->
    [xiangqi] { $loser }被困斃
   *[chess] 逼和
}
end-repetition = 同一局面出現三次
end-move-limit = { $game ->
    [xiangqi] 達到自然限著，雙方一直沒有吃子
   *[chess] 五十回合沒有吃子，也沒有動兵
}
end-insufficient-material = 雙方都沒有取勝的子力
end-perpetual-check = { $loser }長將
end-perpetual-threat = { $loser }長打
end-perpetual-chase = { $loser }長捉{ $piece }

wins-by-rule = { $winner }按棋例獲勝
wins-by-tablebase = { $winner }必勝（殘局庫）
won-by-rule = 對方違例
lost-by-rule = 違例判負
won-by-tablebase = 必勝
lost-by-tablebase = 必敗

mark-inaccuracy = 緩著
mark-mistake = 錯著
mark-blunder = 敗著
count-inaccuracy = 緩著 { $count } 步
count-mistake = 錯著 { $count } 步
count-blunder = 敗著 { $count } 步

review-player = { $side }  準確率 { $accuracy }%，{ $inaccuracies }，{ $mistakes }，{ $blunders }
review-move = { $move } { $before } 變為 { $after }  應走：{ $line }
review-more = 另有 { $count } 步，詳見報告或評註棋譜
review-forfeit = { $reason }，違例判負
review-progress = 第 { $count } 局
review-interrupted = 已中斷，寫入了 { $count } 局
best-line = { $eval }  深度 { $depth } { $line }

note-best = { $mark }。應走{ $move }。
note-sentence = { $text }。

players-name = 棋手
players-games = 局數
players-accuracy = 準確率
players-opening = 開局
players-middlegame = 中局
players-endgame = 殘局
players-legend = 各階段依次為：緩著/錯著/敗著 (步數)。
