"""What the from-scratch encoders share: a tokenizer made from the project's own text."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from importlib import import_module

from tokenizers import Regex, Tokenizer, models, normalizers, pre_tokenizers, processors

from slotsmith.encoders.base import Encoder
from slotsmith.encoders.table import EncoderInfo, Shape
from slotsmith.encoders.two_way import TwoWay
from slotsmith.text.alignment import Aligner, word_key
from slotsmith.text.units import UNSPACED

DROPOUT = 0.15

_SPECIAL = ["[UNK]", "[CLS]", "[SEP]"]
_MOST_WORDS, _MOST_PIECES = 16_000, 600


def build(
    info: EncoderInfo, shape: Shape, texts: Sequence[str], questions: Sequence[str] = ()
) -> tuple[Encoder, Aligner]:
    tokenizer, words = train_tokenizer(texts, questions)
    module, _, name = info.source.partition(":")
    architecture = getattr(import_module(f"slotsmith.encoders.{module}"), name)
    definition = tokenizer.to_str().encode()
    aligner = Aligner(definition, architecture.limit, _SPECIAL.index("[UNK]"), words, apart=bool(questions))
    if not shape.block:
        lengths = sorted(len(aligner.align(text).windows[0]) for text in texts[:: len(texts) // 1000 + 1])
        shape = replace(shape, block=block_length(lengths[len(lengths) * 9 // 10]))
    encoder: Encoder = architecture(tokenizer.get_vocab_size() + len(words), shape)
    if questions:
        encoder = TwoWay(encoder, architecture(len(_SPECIAL), replace(shape, depth=1)))
        encoder.add_marks()
    return encoder, aligner


def block_length(tokens: int) -> int:
    """The cube root of 2n, at which attention inside and across blocks takes least memory."""
    return max(2, round(float((2 * tokens) ** (1 / 3))))


def train_tokenizer(texts: Sequence[str], questions: Sequence[str] = ()) -> tuple[Tokenizer, dict[str, int]]:
    """A WordPiece tokenizer of short, common pieces, and ids for the words that occur in several texts.

    The vocabulary is counted here because the library's trainer breaks ties differently on each run.
    """
    tokenizer = Tokenizer(models.WordPiece())
    tokenizer.normalizer = normalizers.Sequence([normalizers.NFKC(), normalizers.Lowercase()])
    tokenizer.pre_tokenizer = pre_tokenizers.Sequence(
        [
            pre_tokenizers.BertPreTokenizer(),
            pre_tokenizers.Split(Regex(UNSPACED.pattern + r"|\d+"), "isolated"),
        ]
    )
    words: Counter[str] = Counter()
    # A question that is asked again and again is vocabulary, though it is only one text.
    for text, count in (Counter(dict.fromkeys(texts, 1)) + Counter(questions)).items():
        found = tokenizer.pre_tokenizer.pre_tokenize_str(tokenizer.normalizer.normalize_str(text))
        words.update({word: count for word, _ in found})
    letters = sorted({letter for word in words for letter in word} | set("0123456789"))
    # Long numbers are phone and account numbers more often than vocabulary.
    whole = Counter({w: n for w, n in words.items() if n > 1 and not (w.isdigit() and len(w) > 2)})
    pieces = Counter(
        ("##" if start else "") + word[start : start + size]
        for word in words
        if not word.isdigit()
        for size in (2, 3)
        for start in range(len(word) - size + 1)
    )
    vocabulary = dict.fromkeys(
        [
            *_SPECIAL,
            *letters,
            *(f"##{letter}" for letter in letters if not UNSPACED.match(letter)),
            *(piece for piece in _commonest(pieces, _MOST_PIECES) if pieces[piece] > 4),
        ]
    )
    tokenizer.model = models.WordPiece({token: i for i, token in enumerate(vocabulary)}, unk_token="[UNK]")
    tokenizer.post_processor = processors.BertProcessing(
        ("[SEP]", _SPECIAL.index("[SEP]")), ("[CLS]", _SPECIAL.index("[CLS]"))
    )
    spelt = (tokenizer.encode(word, add_special_tokens=False).ids for word in _commonest(whole, _MOST_WORDS))
    keys = sorted({word_key(ids) for ids in spelt if len(ids) > 1})
    return tokenizer, {key: index for index, key in enumerate(keys, len(vocabulary))}


def _commonest(counts: Counter[str], most: int) -> list[str]:
    return sorted(counts, key=lambda token: (-counts[token], token))[:most]
