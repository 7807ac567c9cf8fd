"""The words with which an entry's own text may overrule a derived number."""

from cardgen.games.shared.caveats import topic

OF_AN_ITEM = {
    "havokk.topics.load": topic(
        r"load|encumb|weigh|carr(?:y|ie)|lift|burden|heav(?:y|ier)\b|lighter|slow",
        r"carga|pes[oa]|lleva|levant|estorb|ralentiz",
    ),
}
OF_A_CHARACTER = {
    **OF_AN_ITEM,
    "havokk.topics.swim": topic(r"sw[iau]m|water|sinks?\b", r"nad(?:ar|ador|ando|o\b)|agua|hunde"),
    "havokk.topics.reach": topic(r"reach\b", "alcance"),
    "havokk.topics.fall": topic(r"fall", r"caída|cae[rn]?\b|caiga"),
}
