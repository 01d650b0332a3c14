"""Peak memory of a forward and backward pass of `biblosan`, beside feature-wise attention with no blocks.

python benchmarks/biblosan_memory.py
"""

import math

import torch
from torch.profiler import ProfilerActivity, profile

from slotsmith.encoders.biblosan import BiBloSAN, TokenToToken
from slotsmith.encoders.scratch import block_length
from slotsmith.encoders.table import ENCODERS, Shape

WIDTH = ENCODERS["biblosan"].shape.width
LENGTHS = (256, 1024, 4096)
# Unblocked attention over more tokens than this needs tens of gigabytes at full width.
LONGEST_WHOLE = 1024


def peak_megabytes(layers, length, width):
    """From the allocator's own record of every tensor made and freed."""
    x, mask = torch.randn(1, length, width, requires_grad=True), torch.ones(1, length, dtype=torch.bool)
    with profile(activities=[ProfilerActivity.CPU], profile_memory=True) as record:
        sum(layer(x, mask)[0].sum() for layer in layers).backward()
    events = [event for event in record.profiler.kineto_results.events() if event.name() == "[memory]"]
    held = peak = 0
    for event in sorted(events, key=lambda event: event.start_ns()):
        held += event.nbytes()
        peak = max(peak, held)
    return peak / 1e6


def main():
    rows = []
    for length in LENGTHS:
        block = block_length(length)
        blocked = peak_megabytes([BiBloSAN(10, Shape(WIDTH, 1, block=block))], length, WIDTH)
        # Its memory is proportional to the width, so a narrow one is measured and scaled.
        width = WIDTH if length <= LONGEST_WHOLE else 8
        layers = [TokenToToken(width, forward) for forward in (True, False)]
        whole = peak_megabytes(layers, length, width) * WIDTH / width
        rows.append((blocked, whole))
        note = "" if width == WIDTH else f" (scaled from width {width})"
        print(f"{length} tokens, block {block}: {blocked:,.0f} MB; unblocked {whole:,.0f} MB{note}")
    for name, first, last in zip(("biblosan", "unblocked"), rows[0], rows[-1], strict=True):
        print(f"{name} grows as n^{math.log(last / first, LENGTHS[-1] / LENGTHS[0]):.2f}")


if __name__ == "__main__":
    main()
