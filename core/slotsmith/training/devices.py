"""Where training runs, and in what precision."""

from contextlib import AbstractContextManager
from typing import Any

import torch

from slotsmith.errors import SettingsError
from slotsmith.training.settings import Device


def pick(name: Device) -> torch.device:
    present = {"cuda": torch.cuda.is_available(), "mps": torch.backends.mps.is_available(), "cpu": True}
    if name == "auto":
        return torch.device(next(kind for kind, there in present.items() if there))
    if not present[name]:
        raise SettingsError(f"The device {name} is not available to this build of torch. Choose auto or cpu.")
    return torch.device(name)


def mixed_precision(device: torch.device) -> AbstractContextManager[Any]:
    """bfloat16 where the hardware multiplies it natively. Emulated, it is slower than float32."""
    if device.type == "cuda":
        return torch.autocast("cuda", torch.bfloat16, torch.cuda.is_bf16_supported(including_emulation=False))
    native = device.type == "cpu" and bool(torch.cpu.get_capabilities().get("avx512_bf16"))
    return torch.autocast("cpu", torch.bfloat16, native)
