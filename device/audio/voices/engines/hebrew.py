"""Gives Hebrew words their vowels, in espeak-ng's phonemes.

Hebrew is written without most of them. Left alone, espeak-ng says "dvd" for David, and spells out a word
that has vowel points.
"""

import re

_WORD = re.compile("[א-ת][\u05b0-\u05c7א-ת׳']*")
_LETTER = re.compile("([א-ת])([\u05b0-\u05c7׳']*)")
_CONSONANTS = dict(zip("אבגדהוזחטיךכלםמןנסעףפץצקרשת", "?vgdhvzXtjXXlmmnns?ffcckRSt", strict=True))
_HARD = {"ב": "b", "כ": "k", "פ": "p"}
_WITH_GERESH = {"ג": "dZ", "ז": "Z", "צ": "tS", "ץ": "tS"}
_POINTS = dict(zip("\u05b1\u05b2\u05b3\u05b4\u05b5\u05b6\u05b7\u05b8\u05b9\u05bb", "eaoieeaaou", strict=True))
_DAGESH, _SIN_DOT = "\u05bc", "\u05c2"
# Common names that the rules would get wrong. Each stands before its sounds, with a mark before the stress.
_NAMES = """
    אביגיל=avig'ail  אברהם=avRah'am  אהרון=aaR'on  אהרן=aaR'on  אורי='uRi  אורן='oRen  איתי=it'ai
    איתן=eit'an  אלה='ela  אלי='eli  אליהו=elij'ahu  אמיר=am'iR  אסתר=est'eR  אריאל=aRi'el  בן=b'en
    בנימין=binjam'in  גבריאל=gavRi'el  גיא=g'ai  גלעד=gil'ad  דבורה=dvoR'a  דוד=dav'id  הילה=hil'a
    חיים=X'aim  חנה=X'ana  יאיר=ja'iR  יהודה=jehud'a  יהונתן=jehonat'an  יובל=juv'al  יוסף=jos'ef
    יעל=ja'el  יעקב=jaak'ov  יפה=j'afa  יצחק=jicX'ak  ישראל=jisRa'el  לאה=l'ea  לביא=lav'i
    מאיה=m'aja  מאיר=me'iR  מיכאל=miXa'el  מנחם=menaX'em  מרדכי=moRdeX'ai  מרים=miRj'am  משה=moS'e
    נועה=n'oa  נועם=n'oam  נעה=n'oa  נעמי=naom'i  עדן='eden  עומר='omeR  עידו=id'o  עמרי='omRi
    רבקה=Rivk'a  רות=R'ut  רחל=RaX'el  שי=S'ai  שירה=S'iRa  שלמה=Slom'o  שמואל=Smu'el  שמעון=Sim'on
    שרה=s'aRa  תהילה=tehil'a  תומר=t'omeR
"""
_KNOWN = dict(name.split("=") for name in _NAMES.split())


def in_phonemes(text: str) -> str:
    return _WORD.sub(lambda word: f"[[{_sounds(word[0]).replace('c', 'ts')}]]", text)


def _sounds(word: str) -> str:
    if word in _KNOWN:
        return _KNOWN[word]
    letters = _LETTER.findall(word)
    is_pointed = any(mark in _POINTS for mark in word)
    sounds = "".join(
        _letter(letter, marks, place, is_pointed) for place, (letter, marks) in enumerate(letters)
    )
    sounds = re.sub("(?<=[ie])j(?![aeiou])|(?<=[aeiou])h$", "", sounds) if is_pointed else _guessed(sounds)
    return re.sub("([aeiou][^aeiou]*)$", r"'\1", sounds.replace("?", "") or "a")


def _letter(letter: str, marks: str, place: int, is_pointed: bool) -> str:
    vowel = "".join(_POINTS.get(mark, "") for mark in marks)
    if letter == "ו" and (vowel == "o" or (_DAGESH in marks and not vowel)):
        return vowel or "u"
    if letter in _WITH_GERESH and {"'", "׳"} & set(marks):
        return _WITH_GERESH[letter] + vowel
    if letter in _HARD and (_DAGESH in marks or not (place or is_pointed)):
        return _HARD[letter] + vowel
    if not is_pointed and place and letter in "וי":
        return "o" if letter == "ו" else "i"
    return ("s" if _SIN_DOT in marks else _CONSONANTS[letter]) + vowel


def _guessed(sounds: str) -> str:
    """Where no letter stands for a vowel, "a" is the likeliest."""
    for spelled, said in ((r"oo", "v"), (r"ii", "aj"), (r"\?l$", "el"), (r"(?<=.)[h?]$", "a")):
        sounds = re.sub(spelled, said, sounds)
    sounds = re.sub(r"(?<=[^aeiou])\?(?![aeiou])", "a", sounds)
    return re.sub(r"(?<=[^aeiou])(?=[^aeiou])(?!(?<=d)Z|(?<=t)S)", "a", sounds)
