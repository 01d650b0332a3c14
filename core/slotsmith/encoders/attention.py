"""Multi-head self-attention, in a form that exports to ONNX for any length."""

from torch import Tensor, nn
from torch.nn import functional


def self_attention(layer: nn.MultiheadAttention, x: Tensor, mask: Tensor) -> Tensor:
    """`layer(x, x, x)`, whose own code fixes the length of the example when it is traced."""
    batch = x.shape[0]
    projected = functional.linear(x, layer.in_proj_weight, layer.in_proj_bias)
    # Three of [batch, heads, tokens, head size].
    query, key, value = projected.reshape(batch, -1, 3, layer.num_heads, layer.head_dim).permute(
        2, 0, 3, 1, 4
    )
    attended = functional.scaled_dot_product_attention(query, key, value, mask[:, None, None, :])
    output: Tensor = layer.out_proj(attended.transpose(1, 2).reshape(batch, -1, layer.embed_dim))
    return output
