### The page. It fills in the variables itself, so no message here can choose by one, as plurals do.
### The syntax is Fluent's: https://projectfluent.org

## The page as a whole.

page-own-name = Deutsch
page-space = {" "}
page-report-title = Twinrook-Analyse
page-no-script = Dieser Bericht braucht JavaScript.
page-chess = Schach
page-xiangqi = Xiangqi
page-play = Spielen
page-review = Analyse
page-learn = Lernen
page-close = Schließen
page-done = Fertig
page-settings = Einstellungen
page-language = Sprache
page-pieces = Figuren
page-characters = Schriftzeichen
page-pictures = Bilder
page-theme = Farben
page-automatic = Wie auf diesem Gerät
page-light = Hell
page-dark = Dunkel
page-seconds = { $seconds } s
page-unreachable = Twinrook antwortet nicht ({ $cause }). Starte es neu, um weiterzuspielen.

## The board.

page-board = Brett
page-sides-piece = { $piece } von { $side }
page-can-go = hierher möglich
page-promote = Was wird aus dem Bauern?
page-illegal = Das geht nicht: { $reason }.

## Playing.

page-you = Du
page-welcome = Du spielst { $side }. Tippe auf eine Figur, um ihre Züge zu sehen.
page-your-move = Du bist am Zug.
page-thinking = Twinrook denkt nach …
page-hint = Tipp
page-undo = Zurück
page-flip = Drehen
page-draw = Remis
page-resign = Aufgeben
page-new = Neu
page-really-resign = Diese Partie aufgeben?
page-play-on = Weiterspielen
page-gives-away = Vorsicht: Nach { $move } kann eine Figur geschlagen werden ({ $piece }).
page-think-again = Noch einmal überlegen
page-play-anyway = Trotzdem ziehen
page-game-over = Die Partie ist zu Ende.
page-not-a-move = „{ $text }“ ist kein Zug.
page-type-move = Oder einen Zug eintippen
page-review-game = Partie analysieren
page-not-saved = Die Partie lässt sich nicht speichern: { $cause }. Sie bleibt nur in diesem Tab erhalten.

## A new game.

page-new-game = Neue Partie
page-your-side = Deine Farbe
page-by-lot = Auslosen
page-level = Stufe
page-level-number = Stufe { $level }
page-first-steps = erste Schritte
page-beginner = Anfänger
page-casual = Hobbyspieler
page-club = Vereinsspieler
page-master = Meister
page-elo = etwa { $elo } Elo
page-clock = Uhr
page-no-clock = Ohne Uhr
page-time-control = { $minutes } Min. und { $seconds } s pro Zug
page-chess960 = Schach960: Grundreihe mischen
page-repetition = Regeln für Wiederholungen
page-asian = Asiatisch
page-mainland = Festlandchina
page-start = Los

## Learning.

page-how-to-play = So wird gespielt
page-lesson-board = Von { $from } aus geht es nach { $targets }.

## Stepping through a game.

page-game = Partie
page-moves = Züge
page-mistakes = Fehler
page-players = Spieler
page-details = FEN und Daten
page-key-first = Anfang (Pos1)
page-key-back = Zurück (Pfeil links)
page-key-forward = Vor (Pfeil rechts)
page-key-last = Ende (Ende)
page-key-mark = Nächster Fehler (N)
page-key-flip = Brett drehen (F)
page-graph = Gewinnchancen, Zug für Zug
page-start-position = Anfang
page-accuracy = { $accuracy } Genauigkeit
page-spent = { $time } überlegt
page-left = noch { $time }
page-lost = −{ $loss } Gewinnchancen
page-better = Besser war
page-refutation = Widerlegung
page-back-to-game = Zurück zur Partie
page-no-mistakes = Die Engine hat keinen Fehler gefunden.
page-not-reviewed = Die Analyse ist noch nicht fertig.
page-no-players = Keine Partie nennt ihre Spieler.
page-phase-moves = Züge: { $moves }
page-copy = Kopieren

## Reviewing with the engine.

page-engine = Engine
page-depth = Tiefe { $depth }
page-reviewing = Analyse läuft …
page-review-all = Alle Partien analysieren
page-reviewed = { $done } von { $total } analysiert
page-retry = Einen besseren Zug finden
page-find-better = { $side } zog { $move }. Findest du etwas Besseres?
page-same-move = { $move } ist der Zug aus der Partie.
page-best-move = Ja! { $move } ist der beste Zug.
page-good-move = Ja! { $move } ist ein guter Zug.
page-still-loses = Noch nicht: { $move } kostet { $loss } Gewinnchancen.
page-try-again = Noch einmal
page-show-solution = Besten Zug zeigen
page-next-mistake = Nächster Fehler
page-play-from-here = Ab hier spielen
page-edit = Ändern
page-save = Als PGN speichern

## Opening games.

page-open = Öffnen
page-open-file = Datei öffnen
page-choose-file = Datei wählen oder hierher ziehen
page-files-chess = PGN oder EPD, auch gepackt
page-files-xiangqi = PGN, XQF, CBR, DhtmlXQ und weitere
page-paste = FEN oder Partie einfügen
page-your-games = Deine Partien
page-no-games = Jede Partie, die du spielst, wird hier aufbewahrt.
page-continue = Weiterspielen
page-no-game = Darin ist keine Partie und keine Stellung.
page-too-large = Die Seite öffnet Dateien bis { $megabytes } MiB.
page-too-many = Die Seite öffnet bis zu { $games } Partien mit entpackt { $megabytes } MiB.
page-fault = Partie { $game }: { $fault }
page-faults = Probleme in der Datei: { $number }

## Setting up a position.

page-set-up = Stellung aufbauen
page-set-up-help = Stelle die Figuren auf, wie du willst. Dann kannst du analysieren oder spielen.
page-remove = Figur entfernen
page-clear = Leeres Brett
page-to-move = Am Zug
page-analyse = Analysieren

## The terminal in which the server runs.

serving = Das Brett ist unter dieser Adresse. Jeder Zug wird in diesem Ordner gespeichert; Strg-C beendet das Programm.
no-browser = kein Browser lässt sich starten ({ $cause }); öffne die Adresse selbst
