"""What the benchmark times, and which peers it times by default."""

from __future__ import annotations

from dataclasses import dataclass, replace

Shape = tuple[int, ...]


@dataclass(frozen=True)
class Group:
    """`target` is Sluice's. `other_peers` are timed only when asked for."""

    title: str
    target: str
    peers: tuple[str, ...]
    other_peers: tuple[str, ...] = ()


IREE = ("iree", "iree-tuned")
GROUPS = {
    "matmul": Group("Matrix products", "cpu", ("openblas", "pytorch"), IREE),
    "kernel": Group("Other ops", "cpu", ("pytorch", *IREE)),
    "model": Group("Models", "cpu", ("onnxruntime", *IREE)),
    "vm": Group("The VM", "vm", ("iree-vmvx", "iree-vmvx-tuned", "sluice-cpu")),
    "vulkan": Group("Vulkan (lavapipe's times are not a GPU's)", "vulkan", ("iree-vulkan", "iree-vulkan-resident")),
}


@dataclass(frozen=True)
class Case:
    """A pretrained `model`, or an `op` of torch_ops.py on arguments of these shapes."""

    name: str
    group: str
    op: str = ""
    arguments: tuple[Shape, ...] = ()
    element: str = "float32"
    # Whether the compilers are kept from knowing the arguments' sizes.
    dynamic: bool = False
    # A convolution's: filters, channels of each, rows and columns.
    weight: Shape = ()
    stride: int = 1
    model: str = ""
    # A model of any length runs on the inputs of its static form, so that their times compare.
    static_form: str = ""

    def suits(self, peer: str) -> bool:
        if peer == "openblas":
            return self.element == "float32"
        # On a model, VMVX takes minutes a call.
        return self.group != "vm" or (peer == "sluice-cpu") == bool(self.model)


def matmul(*sizes: int, form: str = "", group: str = "matmul") -> Case:
    *batch, m, k, n = sizes
    name = "-".join(filter(None, [group, form, "x".join(map(str, sizes))]))
    if form == "transposed":
        return Case(name, group, "matmul_transposed", ((*batch, m, k), (*batch, n, k)))
    element = "int8" if form == "i8" else "float32"
    return Case(name, group, "matmul", ((*batch, m, k), (*batch, k, n)), element, dynamic=form == "dynamic")


def convolution(name: str, image: Shape, weight: Shape, stride: int = 1, group: str = "kernel") -> Case:
    return Case(name, group, "convolution", (image,), weight=weight, stride=stride)


def model(name: str) -> Case:
    return Case(name, "model", model=name)


CASES = {
    case.name: case
    for case in [
        matmul(1024, 1024, 1024),
        matmul(997, 1009, 1013),
        matmul(256, 256, 256),
        matmul(8, 2048, 2048),
        matmul(4096, 256, 32),
        matmul(48, 128, 64, 128),
        matmul(512, 16, 16, 16),
        Case("matvec-2048x2048", "matmul", "matmul", ((2048, 2048), (2048,))),
        matmul(384, 768, 512, form="transposed"),
        matmul(500, 700, 600, form="dynamic"),
        matmul(512, 512, 512, form="i8"),
        convolution("conv-3x3", (1, 128, 28, 28), (128, 128, 3, 3)),
        convolution("conv-1x1", (1, 256, 56, 56), (64, 256, 1, 1)),
        convolution("conv-1x1-deep", (1, 512, 7, 7), (2048, 512, 1, 1)),
        convolution("conv-3x3-strided", (1, 64, 56, 56), (128, 64, 3, 3), stride=2),
        convolution("conv-7x7-strided", (1, 3, 224, 224), (64, 3, 7, 7), stride=2),
        convolution("conv-depthwise", (1, 144, 56, 56), (144, 1, 3, 3)),
        Case("softmax", "kernel", "softmax", ((2048, 1000),)),
        Case("layer-norm", "kernel", "layer_norm", ((2048, 768),)),
        Case("transpose", "kernel", "transpose", ((2000, 1500),)),
        model("resnet18"),
        model("resnet50"),
        model("minilm"),
        replace(model("minilm-any-length"), static_form="minilm"),
        model("distilbert"),
        model("distilgpt2"),
        replace(matmul(256, 256, 256, group="vm"), name="vm-matmul"),
        convolution("vm-conv-3x3", (1, 32, 28, 28), (32, 32, 3, 3), group="vm"),
        Case("vm-softmax", "vm", "softmax", ((512, 512),)),
        Case("vm-resnet18", "vm", model="resnet18"),
        Case("vm-minilm", "vm", model="minilm"),
        replace(matmul(512, 512, 512, group="vulkan"), name="vulkan-matmul"),
        convolution("vulkan-conv-3x3", (1, 64, 28, 28), (64, 64, 3, 3), group="vulkan"),
        Case("vulkan-softmax", "vulkan", "softmax", ((1024, 1024),)),
    ]
}
