"""Reading a text with its question, by attention that flows both ways (Seo et al., ICLR 2017)."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from slotsmith.encoders.base import Encoder


class TwoWay(Encoder):
    """`first` reads the question and the text apart. `second` reads the text with what it attends to."""

    reads_apart = True

    def __init__(self, first: Encoder, second: Encoder) -> None:
        super().__init__()
        self.first, self.second, self.embedding = first, second, first.embedding
        self.width, self.utterance_width, self.limit = second.width, second.utterance_width, first.limit
        # One vector, in the parts that meet the text, the question and their product.
        self.similarity = nn.Parameter(torch.zeros(3, first.width))
        nn.init.constant_(self.similarity[2], first.width**-0.5)
        self.project = nn.Linear(4 * first.width, second.embedding.embedding_dim)
        # Each architecture expects its input at the scale of its own embeddings.
        self._scale = float(second.embedding.weight.detach().std())

    def forward(self, embedded: Tensor, mask: Tensor, *question: Tensor) -> tuple[Tensor, Tensor]:
        text, asked, asked_mask = self.first(embedded, mask)[0], self.first(*question)[0], question[1]
        flow = self.project(attend(text, mask, asked, asked_mask, self.similarity))
        output: tuple[Tensor, Tensor] = self.second(
            self._scale * functional.layer_norm(flow, [self.project.out_features]), mask
        )
        return output


def attend(text: Tensor, mask: Tensor, question: Tensor, question_mask: Tensor, weights: Tensor) -> Tensor:
    """[batch, tokens, 4 * width]: each token, its view of the question, and the question's of the text."""
    of_text, of_question, of_both = weights.unbind(0)
    similarity = (
        (text * of_text).sum(dim=-1)[:, :, None]
        + (question * of_question).sum(dim=-1)[:, None]
        + (text * of_both) @ question.transpose(1, 2)
    ).masked_fill(~question_mask[:, None], -1e4)
    asked = similarity.softmax(dim=2) @ question
    wanted = similarity.max(dim=2).values.masked_fill(~mask, -1e4).softmax(dim=1)[:, None] @ text
    return torch.cat([text, asked, text * asked, text * wanted], dim=-1)
