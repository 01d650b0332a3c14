"""Any BERT-like model in the Hugging Face layout."""

from pathlib import Path
from typing import Any

import torch
import transformers
from tokenizers import Tokenizer, normalizers
from torch import Tensor

from slotsmith.encoders.base import Encoder, masked_mean
from slotsmith.errors import ModelError, SettingsError
from slotsmith.memory import out_of_memory
from slotsmith.text.alignment import ANSWERING, TOKENIZER, Aligner, parse_tokenizer

_LOCAL = {"local_files_only": True, "trust_remote_code": False}


class Pretrained(Encoder):
    def __init__(self, model: Any, limit: int, frozen: bool) -> None:
        super().__init__()
        self.model, self.limit = model, limit
        self.embedding = model.get_input_embeddings()
        depth = model.config.num_hidden_layers
        # A frozen encoder's last layer serves its old task; earlier ones say more about each word.
        self.layers = ((depth + 1) // 3, (3 * depth + 1) // 4) if frozen else ()
        self.utterance_width = model.config.hidden_size
        self.width = self.utterance_width * max(len(self.layers), 1)
        self.requires_grad_(not frozen)
        # Words that training never sees must stay comparable with those that it does.
        self.embedding.requires_grad_(False)
        # It has the type that the layers compute in. In a list, since it is not a weight of this module.
        self._last_weight = list(model.parameters())[-1:]

    def forward(self, embedded: Tensor, mask: Tensor) -> tuple[Tensor, Tensor]:
        output = self.model(
            inputs_embeds=embedded.to(self._last_weight[0].dtype),
            # A traced graph reads one unpadded window, and is faster with no mask.
            attention_mask=None if torch.onnx.is_in_onnx_export() else mask,
            output_hidden_states=bool(self.layers),
        )
        last = output.last_hidden_state
        tokens = torch.cat([output.hidden_states[i] for i in self.layers], dim=-1) if self.layers else last
        return tokens, masked_mean(last, mask)


def load(
    folder: Path, depth: int | None, frozen: bool, questions: bool = False
) -> tuple[Pretrained, Aligner]:
    """The model in `folder`, cut to its first `depth` layers."""
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    try:
        config = transformers.AutoConfig.from_pretrained(folder, **_LOCAL)
        if config.is_encoder_decoder:
            raise ModelError(f"{folder} holds an encoder-decoder model. Choose a BERT-like encoder.")
        if depth and depth > config.num_hidden_layers:
            raise SettingsError(f"depth is {depth}, but this encoder has {config.num_hidden_layers} layers.")
        whole = depth in (None, config.num_hidden_layers) and not frozen
        answers = whole and questions and "".join(config.architectures or ()).endswith("ForQuestionAnswering")
        config.num_hidden_layers = depth or config.num_hidden_layers
        kind = transformers.AutoModelForQuestionAnswering if answers else transformers.AutoModel
        loaded = kind.from_pretrained(folder, config=config, dtype=torch.float32, **_LOCAL)
        model = loaded.base_model
        definition, unknown = _tokenizer(folder)
    except (ModelError, SettingsError):
        raise
    except Exception as error:  # transformers, tokenizers and safetensors share no narrower type
        if out_of_memory(error):
            raise
        raise ModelError(
            f"The encoder in {folder} cannot be loaded: {error}. Remove it with `slotsmith encoders` "
            "or copy it again, then train again."
        ) from error
    # RoBERTa's family spends two of its positions on an offset.
    offset = 2 if hasattr(getattr(model, "embeddings", None), "padding_idx") else 0
    limit = min(getattr(config, "max_position_embeddings", 512) - offset, 512)
    encoder, aligner = Pretrained(model, limit, frozen), Aligner(definition, limit, unknown)
    encoder.pointers = getattr(loaded, "qa_outputs", None)
    if questions:
        _mark_second_segment(encoder, aligner.tokenizer)
    return encoder, aligner


@torch.no_grad()
def _mark_second_segment(encoder: Pretrained, tokenizer: Tokenizer) -> None:
    """The model adds its first segment's embedding to every token. The marks make up the difference."""
    marks = encoder.add_marks()
    segments = getattr(getattr(encoder.model, "embeddings", None), "token_type_embeddings", None)
    if segments and segments.num_embeddings > 1 and tokenizer.encode("a", "a").type_ids[-1] == 1:
        marks.weight[ANSWERING:] = segments.weight[1] - segments.weight[0]


def _tokenizer(folder: Path) -> tuple[bytes, int]:
    """The tokenizer's definition, and the id of its unknown token."""
    if (folder / TOKENIZER).is_file():
        definition = (folder / TOKENIZER).read_bytes()
    else:
        converted = transformers.AutoTokenizer.from_pretrained(folder, **_LOCAL)
        definition = converted.backend_tokenizer.to_str().encode()
    tokenizer = parse_tokenizer(definition)
    if tokenizer.get_vocab_size(with_added_tokens=False) <= len(tokenizer.get_added_tokens_decoder()):
        raise ModelError(f"The encoder in {folder} has no tokenizer files.")
    unknown = tokenizer.token_to_id("[UNK]") or tokenizer.token_to_id("<unk>") or 0
    # Some vocabularies have no capitals, though their tokenizer keeps them.
    capital, small = (tokenizer.encode(word, add_special_tokens=False).ids for word in ("Paris", "paris"))
    if unknown in capital and unknown not in small:
        lowering = Tokenizer.from_buffer(definition)
        steps = [normalizers.Lowercase(), *filter(None, [lowering.normalizer])]
        lowering.normalizer = normalizers.Sequence(steps)
        definition = lowering.to_str().encode()
    return definition, unknown
