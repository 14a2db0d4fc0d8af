"""Chooses where torch computes."""

import torch

from ...errors import ConfigError


def get_device(gpu_id: int) -> torch.device:
    """Return the CPU for -1, or else that GPU."""
    if gpu_id < 0:
        return torch.device("cpu")
    count = torch.cuda.device_count()
    if gpu_id >= count:
        raise ConfigError(
            f"--gpu-id is {gpu_id}, but torch {torch.__version__} sees {count} GPUs. Leave "
            "the option out to use the CPU, or install a CUDA build of torch on a GPU machine."
        )
    return torch.device("cuda", gpu_id)


def mixed_precision(device: torch.device, *, allowed: bool = True) -> torch.autocast:
    """Compute in bfloat16 where the hardware has it. Unlike float16, it needs no scaling."""
    return torch.autocast(device.type, torch.bfloat16, enabled=allowed and _has_bfloat16(device))


def _has_bfloat16(device: torch.device) -> bool:
    if device.type == "cuda":
        return torch.cuda.is_bf16_supported(including_emulation=False)
    return torch.cpu._is_avx512_bf16_supported()
