"""Streams the answer of a Llama-style chat model from Hugging Face, whose cache is the compiled module's state."""

from __future__ import annotations

import argparse
import itertools
import json
import time
from collections.abc import Iterator
from typing import Any

import numpy as np
import sluice
import torch
import transformers


def attend(layer: Any, query: Any, key: Any, value: Any, _: Any, scaling: float, step: Any, **more: Any) -> Any:
    """Adds the new keys and values to the layer's cache, and attends to as much of that as is filled."""
    positions, length = step
    keys = layer.keys.index_copy_(2, positions, key)[:, :, :length]
    values = layer.values.index_copy_(2, positions, value)[:, :, :length]
    ages = positions[:, None] - torch.arange(length)
    sees = (ages >= 0) & (ages < (more.get("sliding_window") or layer.keys.shape[2]))
    result = torch.nn.functional.scaled_dot_product_attention(query, keys, values, sees, scale=scaling, enable_gqa=True)
    return result.transpose(1, 2), None


class Decoder(torch.nn.Module):
    def __init__(self, name: str, context: int) -> None:
        super().__init__()
        transformers.AttentionInterface.register("cached", attend)
        self.model = transformers.AutoModelForCausalLM.from_pretrained(
            name, attn_implementation="cached", dtype=torch.float32
        )
        for layer in self.model.model.layers:
            shape = (1, self.model.config.num_key_value_heads, context, layer.self_attn.head_dim)
            layer.self_attn.register_buffer("keys", torch.zeros(shape))
            layer.self_attn.register_buffer("values", torch.zeros(shape))

    def forward(self, new: torch.Tensor, history: torch.Tensor) -> Any:
        """The scores of the token after `history`, of whose tokens only the last, `new`, are not cached yet."""
        length = history.shape[0]
        positions = torch.arange(new.shape[0]) + (length - new.shape[0])
        options = {"position_ids": positions[None], "use_cache": False, "logits_to_keep": 1}
        return self.model(new[None], step=(positions, length), **options).logits[0, 0]


def compile_decoder(decoder: Decoder, context: int, target: str) -> sluice.Artifact:
    """One function takes any number of new tokens, and one is made for a single token."""
    count, length = torch.export.Dim("count", max=context - 1), torch.export.Dim("length", max=context - 1)

    def export(tokens: int, dynamic: Any) -> Any:
        examples = torch.zeros(tokens, dtype=torch.int64), torch.zeros(8, dtype=torch.int64)
        return torch.export.export(decoder, examples, dynamic_shapes=(dynamic, {0: length}))

    return sluice.compile({"prefill": export(4, {0: count}), "decode": export(1, None)}, target=target)


def generate(module: sluice.Module, prompt: list[int]) -> Iterator[int]:
    """Takes the most likely token at each step."""
    state, history = sluice.State(module), np.array(prompt)
    scores = module.prefill(history, history, state=state)
    while True:
        history = np.append(history, scores.argmax())
        yield int(history[-1])
        scores = module.decode(history[-1:], history, state=state)


def measure(module: sluice.Module) -> tuple[float, float]:
    tokens, start = generate(module, list(range(100, 228))), time.perf_counter()
    next(tokens)
    first = time.perf_counter()
    list(itertools.islice(tokens, 64))
    return 128 / (first - start), 64 / (time.perf_counter() - first)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("prompt", nargs="?", default="What does a sluice gate do?")
    parser.add_argument("--model", default="HuggingFaceTB/SmolLM2-135M-Instruct", help="a name on the hub, or a folder")
    parser.add_argument("--precision", default="exact", help="the target's option of that name")
    parser.add_argument("--threads", type=int, default=0)
    parser.add_argument("--context", type=int, default=2560, help="the most tokens of the prompt and the answer")
    parser.add_argument("--max-tokens", type=int, default=256, help="the most tokens of the answer")
    parser.add_argument("--benchmark", action="store_true", help="time a prompt of 128 tokens, and 64 more")
    options = parser.parse_args()

    decoder = Decoder(options.model, options.context).eval().requires_grad_(False)
    ends = np.ravel(decoder.model.generation_config.eos_token_id)
    module = compile_decoder(decoder, options.context, f"cpu:precision={options.precision}").load(
        threads=options.threads
    )
    del decoder
    if options.benchmark:
        prompt_rate, generation_rate = np.max([measure(module) for _ in range(3)], axis=0)
        print(json.dumps({"prompt_tokens_per_s": prompt_rate, "generated_tokens_per_s": generation_rate}))
        return

    tokenizer, text = transformers.AutoTokenizer.from_pretrained(options.model), options.prompt
    if tokenizer.chat_template:
        chat = [{"role": "user", "content": text}]
        text = tokenizer.apply_chat_template(chat, tokenize=False, add_generation_prompt=True)
    prompt = tokenizer.encode(text, add_special_tokens=not tokenizer.chat_template)
    if len(prompt) >= options.context:
        parser.error(f"the prompt has {len(prompt)} tokens: raise --context")
    streamer = transformers.TextStreamer(tokenizer, skip_special_tokens=True)
    for token in itertools.islice(generate(module, prompt), min(options.max_tokens, options.context - len(prompt))):
        if token in ends:
            break
        streamer.put(np.array([token]))
    streamer.end()


if __name__ == "__main__":
    main()
