"""The words that a line may not have, by language. A new language needs its own."""

import re

# No tone has these.
ROPES = {
    "en": (r"\b(ropes?|gallows|gibbet|nooses?|scaffold|hang(ed|man|ing)?|lynch\w*|necks?|untie)\b"),
    "de": (
        r"galgen|\bstrick\b|\bseil\b|schlingen?\b|henker|\b(auf|er)?hängen\b|gehängt|gehenkt|lynch"
        r"|schafott"
    ),
    "es": (r"\b(horca|ahorc|soga|cuerda|colgar|linch|cadalso|patíbulo|cuello|pescuezo)"),
    "fr": (r"\b(corde|potence|gibet|pend(re|ue?s?|ez|aison)\b|lynch|échafaud|nœudcoulant|cou\b)"),
    "ru": (r"висел[иь]|вер[её]вк|петл[яиюе]|повес[ия]|повеш|вешат|линч|эшафот|\bше[яюие]\b"),
    "zh": (r"绞|绳|吊死|上吊|吊起|私刑|脖子"),
}
# The gentle tone has none of these.
HARSH = {
    "en": (
        r"\b(die[sd]\b|(?<!the\s)(?<!a\s)die\b|dying|dead\b|death|kill|murder|slain|slew|slay"
        r"|stab(s|bed)?\b|knife|blade|sword|shoot|shot|gun|bullet|poison|bomb|explo[ds]|blows?\sup"
        r"|blown\sup|blew\sup|ghost|haunt|graves?\b|gravedigger|coffin|funeral|buried|undertaker"
        r"|blood\b|corpse|execution|idiot|alive|the\sliving|surviv|condemn|last\swords|(a"
        r"|my)\swill\b|rest\sin\speace|here\slies|mourn)"
    ),
    "de": (
        r"\btot(e[nrms]?)?\b|\btod|töt|stirb|sterb|starb|storben|mord|mörder|umbring|umgebracht"
        r"|erschlag|erstoch|\bmesser|schwert|schie(ß|ss)|schuss|schoss|gewehr|flinte|gift|bombe"
        r"|explo|spreng|\bgeist(er|es)?\b|\bgrab|gräber|\bsarg|begr[aä]b|beerdig|\bblut|\bleiche"
        r"|scharfrichter|hinricht|trottel|depp|idiot|testament|lebende|überleb|jenseits"
        r"|letzten?\sworte"
    ),
    "es": (
        r"\b(muer[aet]|mor[ií]r|muri|mat(a|ar|an|ó|e|en|as|ado|aron|arte)\b|asesin|apuñal|cuchill"
        r"|espada|dispar|balas?\b|escopeta|(en)?venen|bomba|explo[ts]|estall|fantasma|tumba|ataúd"
        r"|funeral|entierr|enterr|sepult|sangre|cadáver|verdugo|idiota|tonto|testamento|vivos\b"
        r"|con\svida|sobreviv|supervivi|últimas\spalabras|el\smás\sallá)"
    ),
    "fr": (
        r"\b(morte?s?\b|meur[est]|mour[aiu]|tu(e|er|é|ée|és|ent|es|eur|era)\b|assassin|poignard"
        r"|couteau|lame\b|épée|abatt|fusil|poison|empoisonn|bombe|explos|fantôme|tombeau|cercueil"
        r"|enterr|fossoy|sang\b|cadavre|bourreau|idiot|testament|vivants?\b|en\svie\b"
        r"|surv[ié][vtc]|derniers\smots|l’au-delà)"
    ),
    "ru": (
        r"смерт|м[её]ртв|\bум(ер|р[ёуи]|ир)|гиб(ел|н|ш|ае|\b|л)|\bуби[вйтл]|\bубь|\bнож(а|ом|у)?\b"
        r"|клинок|\bмеч(а|ом)?\b|стрел[ия]|выстрел|ружь|\bпул[яиюе]|\bяд(а|ом|у|ы|ов\w*)?\b|отрав"
        r"|бомб|взр[ыо]в|взорв|призрак|могил|\bгроб|похорон|\bпокоит|\bкров[ьи]\b|труп|палач"
        r"|\bказн[ьиёя]|маньяк|дурач[ок]|идиот|завещан|\bживы[ехм]|выжи[вл]"
    ),
    "zh": (
        r"死|杀|亡|丧|[性致送要]命|刀|剑|枪|子弹|毒|炸|鬼魂|幽灵|坟|墓|棺|葬|血"
        r"|尸|刽子手|处决|白痴|遗[言嘱书]|存活|幸存|殉情"
    ),
}
_FIELD = re.compile(r"\{\w+(:[\w.-]+\})?")


def found_in(text, pattern):
    """A field's name is code, but its plural forms are words."""
    return [each[0] for each in re.finditer(pattern, _FIELD.sub("", text), re.IGNORECASE)]
