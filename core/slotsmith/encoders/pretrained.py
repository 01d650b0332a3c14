"""Any BERT-like model in the Hugging Face layout."""

from pathlib import Path
from typing import Any

import torch
import transformers
from tokenizers import Tokenizer, normalizers
from torch import Tensor

from slotsmith.encoders.base import Encoder, masked_mean
from slotsmith.errors import ModelError, SettingsError
from slotsmith.text.alignment import ANSWERING, Aligner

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

    def forward(self, embedded: Tensor, mask: Tensor) -> tuple[Tensor, Tensor]:
        output = self.model(
            inputs_embeds=embedded,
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
        wrapper = transformers.AutoTokenizer.from_pretrained(folder, **_LOCAL)
        tokenizer: Tokenizer = wrapper.backend_tokenizer
    except (ModelError, SettingsError, MemoryError):
        raise
    except Exception as error:  # transformers, tokenizers and safetensors share no narrower type
        raise ModelError(f"The encoder in {folder} cannot be loaded: {error}") from error
    if tokenizer.get_vocab_size() <= len(wrapper.all_special_ids):
        raise ModelError(f"The encoder in {folder} has no tokenizer files.")
    unknown = wrapper.unk_token_id or 0
    _lower_if_needed(tokenizer, unknown)
    # RoBERTa's family spends two of its positions on an offset.
    offset = 2 if hasattr(getattr(model, "embeddings", None), "padding_idx") else 0
    limit = min(getattr(config, "max_position_embeddings", 512) - offset, 512)
    encoder = Pretrained(model, limit, frozen)
    encoder.pointers = getattr(loaded, "qa_outputs", None)
    if questions:
        _mark_second_segment(encoder, tokenizer)
    return encoder, Aligner(tokenizer, limit, unknown)


@torch.no_grad()
def _mark_second_segment(encoder: Pretrained, tokenizer: Tokenizer) -> None:
    """The model adds its first segment's embedding to every token. The marks make up the difference."""
    marks = encoder.add_marks()
    segments = getattr(getattr(encoder.model, "embeddings", None), "token_type_embeddings", None)
    if segments and segments.num_embeddings > 1 and tokenizer.encode("a", "a").type_ids[-1] == 1:
        marks.weight[ANSWERING:] = segments.weight[1] - segments.weight[0]


def _lower_if_needed(tokenizer: Tokenizer, unknown: int) -> None:
    """Some vocabularies have no capitals, though their tokenizer keeps them."""
    capital, small = (tokenizer.encode(word, add_special_tokens=False).ids for word in ("Paris", "paris"))
    if unknown in capital and unknown not in small:
        steps = [normalizers.Lowercase(), *filter(None, [tokenizer.normalizer])]
        tokenizer.normalizer = normalizers.Sequence(steps)
