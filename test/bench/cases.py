"""What the benchmark times, and which peers it times by default."""

from __future__ import annotations

from dataclasses import dataclass

Shape = tuple[int, ...]

DEFAULT_PEERS = {
    "matmul": ("openblas", "pytorch"),
    "kernel": ("pytorch", "iree", "iree-tuned"),
    "vulkan": ("iree-vulkan",),
    "model": ("onnxruntime", "iree", "iree-tuned"),
}
INTERPRETERS = ("sluice-vm", "iree-vmvx")
POSSIBLE_PEERS = {
    group: (*peers, *INTERPRETERS)
    for group, peers in (DEFAULT_PEERS | {"matmul": ("openblas", "pytorch", "iree", "iree-tuned")}).items()
}


@dataclass(frozen=True)
class Case:
    """A pretrained model, or an `op` of torch_ops.py on arguments of these shapes."""

    name: str
    group: str
    op: str = ""
    arguments: tuple[Shape, ...] = ()
    weight: Shape = ()
    # A model of any length runs on the inputs of its static form, so that their times compare.
    static_form: str = ""


def matmul(*sizes: int) -> Case:
    *batch, m, k, n = sizes
    return Case("matmul-" + "x".join(map(str, sizes)), "matmul", "matmul", ((*batch, m, k), (*batch, k, n)))


CASES = {
    case.name: case
    for case in [
        matmul(1024, 1024, 1024),
        matmul(997, 1009, 1013),
        matmul(256, 256, 256),
        matmul(8, 2048, 2048),
        matmul(4096, 256, 32),
        matmul(48, 128, 64, 128),
        Case("conv-3x3", "kernel", "convolution", ((1, 128, 28, 28),), weight=(128, 128, 3, 3)),
        Case("conv-1x1", "kernel", "convolution", ((1, 256, 56, 56),), weight=(64, 256, 1, 1)),
        Case("softmax", "kernel", "softmax", ((2048, 1000),)),
        Case("layer-norm", "kernel", "layer_norm", ((2048, 768),)),
        Case("transpose", "kernel", "transpose", ((2000, 1500),)),
        Case("vulkan-matmul", "vulkan", "matmul", ((512, 512), (512, 512))),
        Case("vulkan-conv-3x3", "vulkan", "convolution", ((1, 64, 28, 28),), weight=(64, 64, 3, 3)),
        Case("vulkan-softmax", "vulkan", "softmax", ((1024, 1024),)),
        Case("resnet18", "model"),
        Case("minilm", "model"),
        Case("minilm-any-length", "model", static_form="minilm"),
        Case("distilgpt2", "model"),
    ]
}
