import pytest
import torch
from torch.nn import functional

from slotsmith.encoders.biblosan import BiBloSAN, TokenToToken
from slotsmith.encoders.table import Shape


def token_to_token(layer, xs, forward):
    outputs = []
    for j, target in enumerate(xs):
        sources = xs[:j] if forward else xs[j + 1 :]
        scores = [5 * torch.tanh((layer.source(source) + layer.target(target)) / 5) for source in sources]
        outputs.append(weighted_sum(scores, sources) if sources else torch.zeros_like(target))
    return outputs


def source_to_token(layer, xs):
    return weighted_sum([layer.score(x) for x in xs], xs)


def weighted_sum(scores, xs):
    total = sum(score.exp() for score in scores)
    return sum(score.exp() / total * x for score, x in zip(scores, xs, strict=True))


def direction(layer, inputs, r, forward):
    xs = [functional.elu(layer.project(x)) for x in inputs]
    blocks = [xs[start : start + r] for start in range(0, len(xs), r)]
    hs = [token_to_token(layer.inside, block, forward) for block in blocks]
    vs = [source_to_token(layer.summarise, h) for h in hs]
    outputs = []
    for block, inside, v, o in zip(blocks, hs, vs, token_to_token(layer.across, vs, forward), strict=True):
        g = layer.block_gate(torch.cat([o, v])).sigmoid()
        e = g * o + (1 - g) * v
        for x, h in zip(block, inside, strict=True):
            context = torch.cat([x, h, e])
            gate = layer.fuse_gate(context).sigmoid()
            outputs.append(gate * functional.elu(layer.fuse(context)) + (1 - gate) * x)
    return torch.stack(outputs)


@pytest.mark.parametrize("length", [1, 3, 4, 11])
def test_matches_a_loop_written_from_the_equations(length):
    torch.manual_seed(length)
    encoder = BiBloSAN(10, Shape(6, 1, block=3)).eval()
    embedded = 3 * torch.randn(length, 6)
    edged = [torch.zeros(6), *embedded, torch.zeros(6)]
    xs = [
        x + functional.elu(encoder.convolution(torch.cat(edged[i : i + 3]))) for i, x in enumerate(embedded)
    ]
    halves = direction(encoder.forwards[0], xs, 3, True), direction(encoder.backwards[0], xs, 3, False)
    expected = torch.cat(halves, dim=1)

    padded = torch.cat([embedded, torch.randn(7, 6)])[None]
    tokens, utterance = encoder(padded, torch.arange(length + 7)[None] < length)

    torch.testing.assert_close(tokens[0, :length], expected)
    torch.testing.assert_close(utterance[0], source_to_token(encoder.summarise, list(expected)))


@pytest.mark.parametrize("forward", [True, False])
def test_attention_never_looks_the_wrong_way(forward):
    torch.manual_seed(0)
    layer, mask = TokenToToken(4, forward), torch.ones(1, 6, dtype=torch.bool)
    jacobian = torch.autograd.functional.jacobian(lambda x: layer(x[None], mask)[0], torch.randn(6, 4))
    influence = jacobian.abs().sum(dim=(1, 3))  # [target, source]
    influence = influence if forward else influence.T
    assert influence.triu(1).count_nonzero() == 0
    assert influence.tril(-1).count_nonzero() == 15
