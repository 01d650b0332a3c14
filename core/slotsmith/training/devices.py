"""Where training runs, and in what precision."""

import os
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext

import torch
from torch.nn.attention import SDPBackend, sdpa_kernel

from slotsmith.errors import SettingsError
from slotsmith.training.settings import Device

# torch keeps a second copy of each oneDNN kernel for each batch shape: 200 MB that saves no time.
os.environ.setdefault("LRU_CACHE_CAPACITY", "1")


def pick(name: Device) -> torch.device:
    present = {"cuda": torch.cuda.is_available(), "mps": torch.backends.mps.is_available(), "cpu": True}
    if name == "auto":
        return torch.device(next(kind for kind, there in present.items() if there))
    if not present[name]:
        raise SettingsError(f"The device {name} is not available to this build of torch. Choose auto or cpu.")
    return torch.device(name)


def has_bfloat16(device: torch.device) -> bool:
    """Whether the hardware multiplies it natively. Emulated, it is slower than float32."""
    if device.type == "cuda":
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    return device.type == "cpu" and bool(torch.cpu.get_capabilities().get("avx512_bf16"))


def mixed_precision(device: torch.device) -> AbstractContextManager[object]:
    """For the forward pass."""
    return torch.autocast(device.type, torch.bfloat16) if has_bfloat16(device) else nullcontext()


@contextmanager
def fast_attention(device: torch.device) -> Iterator[None]:
    """For both passes, since the backward one may repeat the forward one."""
    with ExitStack() as stack:
        if device.type == "cpu" and has_bfloat16(device):
            # In bfloat16 the CPU's fused attention takes longer than all the rest of a layer.
            stack.enter_context(sdpa_kernel(SDPBackend.MATH))
            # Despite its place this holds on the CPU, where going through float32 doubles the time.
            stay_halved = torch.backends.cuda.allow_fp16_bf16_reduction_math_sdp
            stay_halved(True)
            stack.callback(stay_halved, False)
        yield
