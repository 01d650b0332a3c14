"""The BERT architecture, from random weights."""

import torch
from torch import Tensor
from transformers import BertConfig, BertModel

from slotsmith.encoders.base import Encoder
from slotsmith.encoders.scratch import DROPOUT
from slotsmith.encoders.table import Shape


class BertScratch(Encoder):
    def __init__(self, vocabulary: int, shape: Shape) -> None:
        super().__init__()
        config = BertConfig(
            vocab_size=vocabulary,
            hidden_size=shape.width,
            num_hidden_layers=shape.depth,
            num_attention_heads=shape.heads,
            intermediate_size=4 * shape.width,
            max_position_embeddings=self.limit,
            hidden_dropout_prob=DROPOUT,
            attention_probs_dropout_prob=0.0,
            pad_token_id=None,
        )
        self.model = BertModel(config)
        self.embedding = self.model.get_input_embeddings()
        self.width = self.utterance_width = shape.width

    def forward(self, embedded: Tensor, mask: Tensor) -> tuple[Tensor, Tensor]:
        output = self.model(
            inputs_embeds=embedded, attention_mask=None if torch.onnx.is_in_onnx_export() else mask
        )
        return output.last_hidden_state, output.pooler_output
