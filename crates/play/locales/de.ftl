### $piece and $attacker carry their article, so every sentence must need them in the nominative.

welcome = Du spielst { $side }, { $strength }. Gib einen Zug wie { $example } ein, oder hilfe.
help =
    Gib einen Zug wie { $example } ein, oder einen dieser Befehle:
      tipp               ein guter Zug, mit Begründung
      zurück             deinen letzten Zug zurücknehmen
      züge [FELD]        alle erlaubten Züge, oder die einer Figur
      verlauf            die bisherigen Züge
      regeln [FIGUR]     wie das Spiel geht, oder wie eine Figur zieht
      brett, drehen      das Brett noch einmal zeigen, oder umdrehen
      stufe N            von -4, der leichtesten, bis 20
      remis, aufgeben    ein Unentschieden anbieten, oder aufgeben
      speichern [DATEI]  die Partie als PGN speichern
      laden DATEI        eine gespeicherte Partie weiterspielen
      neu                von vorn beginnen, mit der anderen Farbe
      ende               aufhören; die Partie wird gespeichert
command-help = hilfe
command-hint = tipp
command-undo = zurück zurueck
command-moves = züge zuege
command-history = verlauf partie
command-rules = regeln regel
command-board = brett
command-flip = drehen
command-level = stufe
command-draw = remis
command-resign = aufgeben
command-save = speichern
command-load = laden
command-new = neu
command-quit = ende

plays = Twinrook zieht { $move }.
move-and-squares = { $move } ({ $squares })
check = Schach!
hint = Versuch es mit { $move }. { $motive }
gives-away = Vorsicht: Nach { $move } kann { $piece } mit { $capture } geschlagen werden. Wiederhole den Zug, wenn du ihn trotzdem willst.
history-empty = Es wurde noch nicht gezogen.
losing-repetition = Achtung: { $move } würde durch Wiederholung verlieren ({ $reason }).
not-a-move = "{ $text }" ist weder ein Zug noch ein Befehl. Mit hilfe siehst du beides.
ambiguous = Zu { $text } passt mehr als ein Zug. Nenne beide Felder, wie in { $example }.
illegal = { $text } geht nicht: { $reason }.
offence-unknown = keine Figur kann so ziehen
promotion = Schreib den Buchstaben der neuen Figur dazu, wie in { $move }.
moves-nobody = Auf { $square } steht keine deiner Figuren.
moves-none = Diese Figur kann gerade nicht ziehen.
moves-unknown = "{ $text }" ist weder ein Feld noch eine Figur.
game-over = Die Partie ist zu Ende. Gib neu, zurück, speichern oder ende ein.
not-your-turn = Twinrook denkt noch nach.
won = Du gewinnst, { $result }: { $reason }.
lost = Twinrook gewinnt, { $result }: { $reason }.
drawn = Unentschieden, { $result }: { $reason }.
end-resignation = { $loser } hat aufgegeben
end-agreement = beide sind einverstanden
end-time = { $loser } hat die Zeit überschritten
end-time-against-bare-king = die Zeit ist abgelaufen, aber die andere Seite kann nicht mehr gewinnen
end-recorded = so steht es in der Datei
draw-declined = Twinrook möchte lieber weiterspielen.
nothing-to-undo = Du hast keinen Zug, den du zurücknehmen könntest.
level = Twinrook spielt { $strength }.
strength-level = auf Stufe { $level }
strength-elo = mit etwa { $elo } Elo
level-range = Die Stufen gehen von -4 bis 20.
saved = Die Partie ist in { $file } gespeichert.
save-exists = { $file } gibt es schon. Wähle einen anderen Namen.
save-failed = { $file } lässt sich nicht schreiben: { $cause }.
load-name = Nenne die Datei, die geladen werden soll.
load-failed = Das lässt sich nicht laden: { $cause }.
file-missing = die Datei oder den Ordner gibt es nicht
file-forbidden = die Berechtigung fehlt
file-disk-full = der Datenträger ist voll

motive-mate = { $count ->
    [1] Damit gewinnst du sofort.
   *[other] Damit gewinnst du in { $count } Zügen.
}
motive-only-move = Das ist dein einziger erlaubter Zug.
motive-promotes = Dein Bauer wird umgewandelt.
motive-wins-piece = So fällt { $piece }, und du gewinnst Material.
motive-wins-material = Das gewinnt in den nächsten Zügen Material.
motive-answers-check = Das ist der beste Weg aus dem Schach.
motive-saves = Sonst ist { $piece } in Gefahr.
motive-trades = So wird { $piece } gleichwertig abgetauscht.
motive-checks = Das gibt Schach und erzwingt eine Antwort.
motive-threatens = Danach ist { $piece } der anderen Seite bedroht.
motive-castles = Dein König kommt in Sicherheit und ein Turm ins Spiel.
motive-develops = So kommt { $piece } ins Spiel.
motive-positional = Das holt das meiste aus deiner Stellung.

letters-chess = BSLTDK
letters-xiangqi = SEMPKTG
the-piece = { $role ->
    [queen] die
    [cannon] die
    [horse] das
   *[other] der
} { $piece }
piece-and-letter = { $piece } ({ $letter })
list-separator = ,{" "}
file-numbers = 123456789
file-name = Linie { $number }

rules-pieces = Gib regeln und eine dieser Figuren ein: { $pieces }.
rules-legend = {"*"} zeigt, wohin die Figur ziehen kann, und ( ), was sie schlagen kann.
rules-chess =
    Weiß beginnt, dann zieht ihr abwechselnd. Eine Figur schlägt, indem sie den Platz einer
    anderen einnimmt. Ein angegriffener König steht im Schach und muss sofort gerettet werden.
    Geht das nicht, ist er matt, und seine Seite hat verloren. Unentschieden ist es, wenn jemand
    nicht ziehen kann, aber nicht im Schach steht; wenn eine Stellung zum dritten Mal vorkommt;
    nach fünfzig Zügen ohne Schlagen und Bauernzug; und wenn niemand mehr mattsetzen kann.
rules-xiangqi =
    Rot beginnt, dann zieht ihr abwechselnd. Eine Figur schlägt, indem sie den Platz einer
    anderen einnimmt. Ein angegriffener General steht im Schach und muss sofort gerettet werden.
    Wer nicht ziehen kann, hat verloren. Kommt eine Stellung zum dritten Mal vor, ist es
    unentschieden; wer dabei aber ständig Schach gibt oder eine Figur jagt, verliert. Unentschieden
    ist es auch, wenn lange nichts geschlagen wird oder keine Figur mehr über den Fluss kann.
rules-mainland = Nach den Regeln Festlandchinas verliert auch, wer ohne Pause Schach gibt, jagt oder Matt droht.
rules-pawn =
    Der Bauer geht ein Feld vor, im ersten Zug auch zwei. Er schlägt ein Feld schräg nach vorn.
    Gleich nach dem Doppelschritt eines fremden Bauern darf er ihn schlagen, als wäre der nur ein
    Feld gegangen. Auf der letzten Reihe wird er zu Dame, Turm, Läufer oder Springer.
rules-knight = Der Springer geht zwei Felder gerade und eines zur Seite. Er springt über alles.
rules-bishop = Der Läufer geht schräg, so weit der Weg frei ist.
rules-rook = Der Turm geht gerade, so weit der Weg frei ist.
rules-queen = Die Dame geht gerade oder schräg, so weit der Weg frei ist.
rules-king =
    Der König geht ein Feld in jede Richtung, aber nie ins Schach.
    Bei der Rochade (O-O oder O-O-O) geht er zwei Felder auf einen Turm zu, der über ihn springt.
    Beide dürfen noch nicht gezogen haben, der Weg muss frei sein, und der König darf weder aus
    dem Schach noch durch ein Schach noch ins Schach ziehen.
rules-soldier = Der Soldat geht einen Schritt vor. Hinter dem Gelben Fluss darf er auch zur Seite gehen.
rules-elephant =
    Der Elefant geht genau zwei Schritte schräg, und nie über den Gelben Fluss.
    Eine Figur auf dem Punkt dazwischen, seinem Auge, versperrt ihm den Weg.
rules-advisor = Der Mandarin geht einen Schritt schräg und bleibt im Palast.
rules-horse =
    Das Pferd geht einen Schritt gerade und dann einen schräg weiter.
    Eine Figur auf dem ersten Punkt, seinem Bein, versperrt ihm den Weg.
rules-cannon =
    Die Kanone geht gerade, so weit der Weg frei ist.
    Zum Schlagen muss sie über genau eine Figur springen.
rules-chariot = Der Turm geht gerade, so weit der Weg frei ist.
rules-general =
    Der General geht einen Schritt gerade und bleibt im Palast.
    Die Generäle dürfen sich nie frei gegenüberstehen: Das ist der Todesblick.

offence-no-piece = auf { $square } steht keine Figur
offence-opponents-piece = { $piece } auf { $square } gehört der anderen Seite
offence-wrong-way = so zieht { $piece } nicht
offence-backwards = { $piece } zieht nie rückwärts
offence-sideways-before-river = der Soldat darf erst hinter dem Gelben Fluss zur Seite gehen
offence-late-double-step = der Bauer darf nur in seinem ersten Zug zwei Felder gehen
offence-own-piece = auf { $square } steht eine eigene Figur
offence-blocked = { $piece } kann nicht über die Figur auf { $square } springen
offence-pawn-blocked = dem Bauern ist auf { $square } der Weg versperrt, und er schlägt nur schräg
offence-nothing-to-capture = der Bauer geht nur zum Schlagen schräg, und { $square } ist leer
offence-late-en-passant = en passant geht nur gleich nach dem Doppelschritt des anderen Bauern
offence-horse-leg = das Bein des Pferdes ist auf { $square } blockiert
offence-elephant-eye = das Auge des Elefanten ist auf { $square } blockiert
offence-elephant-river = der Elefant darf nicht über den Gelben Fluss
offence-palace = { $piece } darf den Palast nicht verlassen
offence-no-screen = die Kanone schlägt nur, indem sie über eine Figur springt
offence-two-screens = die Kanone kann nicht über mehr als eine Figur springen
offence-jump-without-capture = die Kanone darf nur zum Schlagen über die Figur auf { $square } springen
offence-no-castling-right = die Rochade geht nur, wenn der König und dieser Turm noch nicht gezogen haben
offence-castling-blocked = die Figur auf { $square } steht der Rochade im Weg
offence-castling-out-of-check = der König darf nicht aus dem Schach rochieren
offence-castling-through-check = der König würde auf { $square } durch ein Schach rochieren
offence-castling-into-check = der König würde auf { $square } ins Schach rochieren
offence-into-check = { $piece } stünde im Schach, denn { $attacker } auf { $square } greift ihn dort an
offence-still-in-check = { $attacker } auf { $square } gibt dann immer noch Schach
offence-pinned = { $piece } ist gefesselt, denn sonst gibt { $attacker } auf { $square } Schach
offence-uncovers = ohne diesen Bauern gäbe { $attacker } auf { $square } Schach
offence-becomes-screen = { $piece } stünde so, dass die Kanone auf { $square } darüber hinweg Schach gibt
offence-facing-generals = die Generäle stünden sich frei gegenüber (Todesblick)
offence-no-promotion = umgewandelt wird nur ein Bauer, der die letzte Reihe erreicht
offence-promotion-needed = der Bauer muss zu Dame, Turm, Läufer oder Springer werden

