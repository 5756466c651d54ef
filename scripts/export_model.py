"""Exports models through torch-mlir, with inputs and PyTorch's result for them.

Each model gets a folder that holds model.mlir, in0.npy, ... and out0.npy. The tiny models have random
weights and are kept in test/models. The pretrained ones are for the benchmark, and get a model.onnx too.
Needs the packages in test/bench/requirements.txt.
"""

from __future__ import annotations

import argparse
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import timm
import torch
import transformers
from torch_mlir import fx


@dataclass
class Model:
    """The first sample is traced. Others, of other sizes, go in the folders sample1, sample2, ..."""

    module: torch.nn.Module
    samples: list[tuple[torch.Tensor, ...]]
    dialect: str = "linalg-on-tensors"
    dynamic_shapes: Any = None


class ImageModel(torch.nn.Module):
    def __init__(self, inner: torch.nn.Module) -> None:
        super().__init__()
        self.inner = inner

    def forward(self, image: torch.Tensor) -> torch.Tensor:
        return self.inner(image).logits


class TextModel(torch.nn.Module):
    def __init__(self, inner: torch.nn.Module) -> None:
        super().__init__()
        self.inner = inner
        inner.config.use_cache = False

    def forward(self, tokens: torch.Tensor, mask: torch.Tensor) -> torch.Tensor:
        return self.inner(tokens, attention_mask=mask)[0]


class SpeechModel(torch.nn.Module):
    def __init__(self, inner: torch.nn.Module) -> None:
        super().__init__()
        self.inner = inner

    def forward(self, sound: torch.Tensor) -> torch.Tensor:
        return self.inner(sound)[0]


class TranslationModel(TextModel):
    def forward(self, tokens: torch.Tensor, mask: torch.Tensor) -> torch.Tensor:
        return self.inner(tokens, attention_mask=mask, decoder_input_ids=tokens[:, :7], use_cache=False)[0]


def with_random_weights(module: torch.nn.Module) -> torch.nn.Module:
    """The usual zeros and ones in biases and norms would hide a compiler that dropped them."""
    for name, tensor in module.state_dict().items():
        if tensor.is_floating_point() and tensor.dim() > 1:
            tensor.normal_(0, tensor[0].numel() ** -0.5)
        elif tensor.is_floating_point():
            tensor.uniform_(*((0.5, 1.5) if name.endswith(("weight", "running_var")) else (-0.3, 0.3)))
    return module


def text_model(inner: torch.nn.Module, *lengths: int) -> Model:
    """Given several lengths, the model takes any. The last eighth of each sample is masked out."""
    samples: list[tuple[torch.Tensor, ...]] = [
        (torch.randint(inner.config.vocab_size, (1, n)), (torch.arange(n) < n - n // 8).long()[None]) for n in lengths
    ]
    length = {1: torch.export.Dim("length", min=2, max=inner.config.max_position_embeddings - 1)}
    return Model(TextModel(inner), samples, dynamic_shapes=(length, length) if len(lengths) > 1 else None)


def tiny_resnet(dialect: str) -> Model:
    config = transformers.ResNetConfig(
        embedding_size=16, hidden_sizes=[16, 32], depths=[1, 1], layer_type="basic", num_labels=10
    )
    module = with_random_weights(transformers.ResNetForImageClassification(config))
    return Model(ImageModel(module), [(torch.randn(1, 3, 44, 44),)], dialect)


def tiny_bert(*lengths: int) -> Model:
    config = transformers.BertConfig(
        vocab_size=50,
        hidden_size=32,
        num_hidden_layers=2,
        num_attention_heads=2,
        intermediate_size=56,
        max_position_embeddings=48,
        attn_implementation="eager",
    )
    return text_model(with_random_weights(transformers.BertModel(config)), *lengths)


def tiny_gpt2() -> Model:
    config = transformers.GPT2Config(
        vocab_size=53, n_positions=24, n_embd=24, n_layer=2, n_head=3, bos_token_id=0, eos_token_id=0
    )
    module = transformers.AutoModelForCausalLM.from_config(config, attn_implementation="eager")
    return text_model(with_random_weights(module), 20)


def tiny_mobilenet(dialect: str) -> Model:
    """MobileNetV3's blocks: depthwise convolutions, squeeze and excitation, and hard swish."""
    blocks = [["ds_r1_k3_s2_e1_c8_se0.25_nre"], ["ir_r1_k3_s2_e3_c16_nre", "ir_r1_k5_s1_e2_c16_se0.25"]]
    module = timm.models.MobileNetV3(
        timm.models._efficientnet_builder.decode_arch_def(blocks),
        num_classes=10,
        stem_size=8,
        num_features=24,
        act_layer=torch.nn.Hardswish,
    )
    return Model(with_random_weights(module), [(torch.randn(2, 3, 30, 30),)], dialect)


def tiny_vit() -> Model:
    config = transformers.ViTConfig(
        hidden_size=24,
        num_hidden_layers=1,
        num_attention_heads=3,
        intermediate_size=40,
        image_size=20,
        patch_size=4,
        num_labels=10,
        attn_implementation="eager",
    )
    module = with_random_weights(transformers.ViTForImageClassification(config))
    return Model(ImageModel(module), [(torch.randn(2, 3, 20, 20),)])


def tiny_whisper_encoder() -> Model:
    config = transformers.WhisperConfig(
        num_mel_bins=10,
        d_model=24,
        encoder_layers=1,
        encoder_attention_heads=2,
        encoder_ffn_dim=40,
        max_source_positions=21,
        attn_implementation="eager",
    )
    module = with_random_weights(transformers.models.whisper.modeling_whisper.WhisperEncoder(config))
    return Model(SpeechModel(module), [(torch.randn(1, 10, 42),)])


def tiny_t5() -> Model:
    config = transformers.T5Config(
        vocab_size=41, d_model=16, d_kv=6, d_ff=24, num_layers=1, num_heads=3, attn_implementation="eager"
    )
    module = with_random_weights(transformers.T5ForConditionalGeneration(config))
    return Model(TranslationModel(module), [(torch.randint(41, (1, 19)), (torch.arange(19) < 17).long()[None])])


def tiny_llama(*lengths: int) -> Model:
    config = transformers.LlamaConfig(
        vocab_size=47,
        hidden_size=32,
        intermediate_size=44,
        num_hidden_layers=1,
        num_attention_heads=4,
        num_key_value_heads=2,
        max_position_embeddings=40,
        attn_implementation="eager",
    )
    return text_model(with_random_weights(transformers.LlamaForCausalLM(config)), *lengths)


def pretrained_text(loader: Any, name: str, *lengths: int) -> Model:
    return text_model(loader.from_pretrained(name, attn_implementation="eager", dtype=torch.float32), *lengths)


def pretrained_image(name: str) -> Model:
    return Model(timm.create_model(name, pretrained=True), [(torch.randn(1, 3, 224, 224),)])


MINILM = "sentence-transformers/all-MiniLM-L6-v2"

TINY: dict[str, Callable[[], Model]] = {
    "tiny-resnet": lambda: tiny_resnet("linalg-on-tensors"),
    "tiny-resnet-tosa": lambda: tiny_resnet("tosa"),
    "tiny-bert": lambda: tiny_bert(24),
    "tiny-bert-any-length": lambda: tiny_bert(19, 2, 47),
    "tiny-gpt2": tiny_gpt2,
    "tiny-mobilenet": lambda: tiny_mobilenet("linalg-on-tensors"),
    "tiny-mobilenet-tosa": lambda: tiny_mobilenet("tosa"),
    "tiny-vit": tiny_vit,
    "tiny-whisper-encoder": tiny_whisper_encoder,
    "tiny-t5": tiny_t5,
    "tiny-llama-any-length": lambda: tiny_llama(13, 2, 33),
}
PRETRAINED: dict[str, Callable[[], Model]] = {
    "resnet18": lambda: pretrained_image("resnet18.a1_in1k"),
    "resnet50": lambda: pretrained_image("resnet50.a1_in1k"),
    "minilm": lambda: pretrained_text(transformers.AutoModel, MINILM, 128),
    "minilm-any-length": lambda: pretrained_text(transformers.AutoModel, MINILM, 128, 77),
    "distilbert": lambda: pretrained_text(transformers.AutoModel, "distilbert/distilbert-base-uncased", 128),
    "distilgpt2": lambda: pretrained_text(transformers.AutoModelForCausalLM, "distilbert/distilgpt2", 64),
}


def export(name: str, folder: Path) -> None:
    torch.manual_seed(0)
    model = (TINY | PRETRAINED)[name]()
    module, traced = model.module.eval(), model.samples[0]
    # torch-mlir looks for buffers in the state dict, which leaves out those that are not persistent.
    for child in module.modules():
        child._non_persistent_buffers_set = set()

    folder.mkdir(parents=True, exist_ok=True)
    program = fx.export_and_import(
        module, *traced, output_type=model.dialect, func_name="main", dynamic_shapes=model.dynamic_shapes
    )
    # As text, because torch-mlir's bytecode is newer than MLIR 22 reads.
    with (folder / "model.mlir").open("w") as file:
        program.operation.print(file=file)
    if name in PRETRAINED:
        torch.onnx.export(module, traced, folder / "model.onnx", dynamic_shapes=model.dynamic_shapes, verbose=False)

    # In reverse, so that the top out0.npy comes last and shows that the export is complete.
    for number, sample in reversed(list(enumerate(model.samples))):
        place = folder / f"sample{number}" if number else folder
        place.mkdir(exist_ok=True)
        for index, tensor in enumerate(sample):
            np.save(place / f"in{index}.npy", tensor.numpy())
        np.save(place / "out0.npy", module(*sample).numpy())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="where the models' folders go")
    parser.add_argument("names", nargs="+", choices=[*TINY, *PRETRAINED], metavar="NAME", help="%(choices)s")
    options = parser.parse_args()
    with torch.no_grad():
        for name in options.names:
            export(name, options.folder / name)


if __name__ == "__main__":
    main()
