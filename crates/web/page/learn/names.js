// Each piece's name in many languages, for those who play across a border.

export const LANGUAGES = ["en", "de", "fr", "es", "it", "nl", "sv", "da", "pt", "ru", "zh"];

/** By the English name of the role, in the order of `LANGUAGES`. @type {Record<string, string>} */
export const NAMES = {
  king: "king König roi rey re koning kung konge rei король 王",
  queen: "queen Dame dame dama regina dame dam dronning rainha ферзь 后",
  rook: "rook Turm tour torre torre toren torn tårn torre ладья 车",
  bishop: "bishop Läufer fou alfil alfiere loper löpare løber bispo слон 象",
  knight: "knight Springer cavalier caballo cavallo paard springare springer cavalo конь 马",
  pawn: "pawn Bauer pion peón pedone pion bonde bonde peão пешка 兵",
  general:
    "general General général general generale generaal general general general генерал 帅/将",
  advisor:
    "advisor Mandarin conseiller consejero consigliere adviseur rådgivare rådgiver conselheiro советник 仕/士",
  elephant:
    "elephant Elefant éléphant elefante elefante olifant elefant elefant elefante слон 相/象",
  horse: "horse Pferd cheval caballo cavallo paard häst hest cavalo конь 马",
  chariot: "chariot Turm char carro carro strijdwagen vagn vogn carro колесница 车",
  cannon: "cannon Kanone canon cañón cannone kanon kanon kanon canhão пушка 炮",
  soldier: "soldier Soldat soldat soldado soldato soldaat soldat soldat soldado солдат 兵/卒",
};
