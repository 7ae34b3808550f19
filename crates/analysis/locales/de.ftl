side-white = Weiß
side-red = Rot
side-black = Schwarz

piece-pawn = Bauer
piece-knight = Springer
piece-bishop = Läufer
piece-rook = Turm
piece-queen = Dame
piece-king = König
piece-soldier = Soldat
piece-elephant = Elefant
piece-advisor = Mandarin
piece-horse = Pferd
piece-cannon = Kanone
piece-chariot = Turm
piece-general = General

end-checkmate = { $loser } ist matt
end-stalemate = { $game ->
    [xiangqi] { $loser } kann nicht mehr ziehen
   *[chess] Patt
}
end-repetition = dieselbe Stellung zum dritten Mal
end-move-limit = { $game ->
    [xiangqi] zu lange wurde nichts geschlagen
   *[chess] fünfzig Züge ohne Schlagen und Bauernzug
}
end-insufficient-material = niemand kann mehr mattsetzen
end-perpetual-check = { $loser } gibt Dauerschach
end-perpetual-threat = { $loser } droht mit jedem Zug: mit Schach, Jagd oder Matt
end-perpetual-chase = { $loser } jagt ständig die Figur auf { $square }

wins-by-rule = { $winner } gewinnt nach der Wiederholungsregel
wins-by-tablebase = { $winner } gewinnt laut Endspieldatenbank
won-by-rule = Gewinn nach der Regel
lost-by-rule = Verlust nach der Regel
won-by-tablebase = Gewinn laut Datenbank
lost-by-tablebase = Verlust laut Datenbank

mark-inaccuracy = Ungenauigkeit
mark-mistake = Fehler
mark-blunder = Grober Fehler
count-inaccuracy = { $count } { $count ->
    [one] Ungenauigkeit
   *[other] Ungenauigkeiten
}
count-mistake = { $count } Fehler
count-blunder = { $count } { $count ->
    [one] grober Fehler
   *[other] grobe Fehler
}

review-player = { $side }  Genauigkeit { $accuracy } %, { $inaccuracies }, { $mistakes }, { $blunders }
review-move = { $move } { $before } auf { $after }  besser: { $line }
review-more = und { $count } mehr, zu sehen mit --pgn und --html
review-forfeit = { $reason } und verliert nach der Regel
review-progress = Partie { $count }
review-interrupted = abgebrochen; geschriebene Partien: { $count }
best-line = { $eval }  Tiefe { $depth } { $line }

note-best = { $mark }. Am besten war { $move }.
note-sentence = { $text }.

players-name = Name
players-games = Partien
players-accuracy = Genauigkeit
players-opening = Eröffnung
players-middlegame = Mittelspiel
players-endgame = Endspiel
players-legend = Je Phase: Ungenauigkeiten/Fehler/grobe Fehler (Züge).
