"""Turns a tree in TIGER's scheme, which spaCy's German model gives, into Universal Dependencies."""

from dataclasses import dataclass


@dataclass
class Word:
    form: str
    lemma: str
    tag: str
    fine_tag: str
    head: int | None
    relation: str


TAGS = {
    "ADJA": "ADJ", "ADJD": "ADJ", "PTKVZ": "ADP", "KOKOM": "ADP", "TRUNC": "NOUN", "PTKA": "ADV",
    "PPOSAT": "DET", "PIAT": "DET", "PIS": "PRON", "NN": "NOUN", "NE": "PROPN", "PTKANT": "INTJ",
}  # fmt: skip
RELATIONS = {
    "sb": "nsubj", "oa": "obj", "oa2": "obj", "og": "obj", "da": "obl", "ag": "nmod", "rc": "acl",
    "cp": "mark", "pm": "mark", "cm": "case", "ac": "case", "svp": "compound", "nmc": "compound",
    "app": "appos", "ep": "expl", "ph": "expl", "par": "parataxis", "rs": "parataxis", "cd": "cc",
    "ju": "cc", "cj": "conj", "pnc": "flat", "uc": "flat", "pd": "xcomp", "vo": "vocative",
}  # fmt: skip
UNIVERSAL = {"root", "case", "aux", "cop", "punct"}
NOMINALS = {"NOUN", "PROPN", "PRON", "NUM", "X"}
SET_OFF = {"conj", "acl", "advcl", "ccomp", "appos", "parataxis"}
COPULA = "sein"


def to_universal(words: list[Word]) -> list[Word]:
    for word in words:
        word.tag = TAGS.get(word.fine_tag, "VERB" if word.fine_tag[0] == "V" else word.tag)
    flatten_coordinations(words)
    for at in range(len(words)):
        demote_function_word(words, at)
    for at in range(len(words)):
        if parts := children(words, at, "pnc"):
            promote(words, parts[0], at, "pnc")
    for word in words:
        word.relation = relation(word, words)
    attach_punctuation(words)
    return words


def children(words: list[Word], head: int, relation: str) -> list[int]:
    return [at for at, word in enumerate(words) if word.head == head and word.relation == relation]


def promote(words: list[Word], child: int, head: int, relation: str) -> None:
    """Puts a child in its head's place, with that head and its other children below it."""
    for word in words:
        if word.head == head:
            word.head = child
    words[child].head, words[child].relation = words[head].head, words[head].relation
    words[head].head, words[head].relation = child, relation


def flatten_coordinations(words: list[Word]) -> None:
    """TIGER chains conjuncts through their conjunctions; here each hangs from the first."""
    for at, word in enumerate(words):
        if word.relation == "cd" and (conjuncts := children(words, at, "cj")):
            promote(words, conjuncts[0], at, "ju")
            words[conjuncts[0]].relation = "cj"
    for word in words:
        while word.relation == "cj" and word.head is not None and words[word.head].relation == "cj":
            word.head = words[word.head].head


def demote_function_word(words: list[Word], at: int) -> None:
    word = words[at]
    if word.fine_tag.startswith("AP"):
        objects = children(words, at, "nk")
        if objects := [child for child in objects if words[child].tag in NOMINALS] or objects:
            promote(words, objects[0], at, "case")
    elif word.fine_tag.startswith(("VA", "VM")):
        verbs = [child for child in children(words, at, "oc") if words[child].fine_tag.endswith(("INF", "PP", "IZU"))]
        predicates = children(words, at, "pd") if word.lemma == COPULA else []
        if main := verbs or predicates:
            promote(words, main[0], at, "aux" if words[main[0]].tag == "VERB" else "cop")
            # The new head can be an auxiliary that was passed over.
            demote_function_word(words, main[0])
        if main or word.fine_tag.startswith("VM"):
            word.tag = "AUX"


def relation(word: Word, words: list[Word]) -> str:
    if word.head is None or word.relation in UNIVERSAL:
        return word.relation
    under_noun = words[word.head].tag in NOMINALS
    if word.relation in RELATIONS:
        return RELATIONS[word.relation]
    if word.tag == "VERB":
        return "acl" if under_noun else "ccomp" if word.relation == "oc" else "advcl"
    if word.relation == "nk":
        return {"DET": "det", "PRON": "det", "ADJ": "amod", "NUM": "nummod"}.get(word.tag, "appos")
    if word.tag in NOMINALS:
        return "nmod" if under_noun else "obl"
    return "advmod"


def attach_punctuation(words: list[Word]) -> None:
    """A mark hangs from the phrase that it sets off, and the last from the root."""

    def path(at: int) -> list[int]:
        head = words[at].head
        return [at] if head is None else [at, *path(head)]

    paths = {at: path(at) for at, word in enumerate(words) if word.relation != "punct"}
    for at, word in enumerate(words):
        if at in paths or any(at in above for above in paths.values()):
            continue
        left = next((paths[other] for other in reversed(paths) if other < at), [])
        right = next((paths[other] for other in paths if other > at), [])
        ending = [other for other in left if other not in right]
        starting = [other for other in right if other not in left]
        if word.form == ")" and not right:
            ending = [other for other in ending if any(mark.form == "(" for mark in words[:other])]
        if starting and (not ending or word.form == "(" or words[starting[-1]].relation in SET_OFF):
            word.head = starting[-1]
        elif ending:
            word.head = ending[-1]
