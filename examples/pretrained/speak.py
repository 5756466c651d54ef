"""Reads a text aloud into a WAV file, with a Piper voice."""

from __future__ import annotations

import argparse
import json
import wave
from pathlib import Path

import numpy as np
import sluice
from huggingface_hub import hf_hub_download
from piper.phoneme_ids import phonemes_to_ids
from piper.phonemize_espeak import EspeakPhonemizer


def download(voice: str, suffix: str) -> Path:
    locale, speaker, quality = voice.split("-")
    folder = f"{locale.split('_')[0]}/{locale}/{speaker}/{quality}"
    return Path(hf_hub_download("rhasspy/piper-voices", f"{folder}/{voice}{suffix}"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("text", nargs="?", default="A sluice gate controls the level of a canal.")
    parser.add_argument("--voice", default="en_US-ljspeech-medium")
    parser.add_argument("-o", "--output", default="speech.wav")
    options = parser.parse_args()

    config = json.loads(download(options.voice, ".onnx.json").read_bytes())
    voice = sluice.compile(download(options.voice, ".onnx")).load()
    scales = [config["inference"][name] for name in ("noise_scale", "length_scale", "noise_w")]
    speaker = {"sid": [0]} if config["num_speakers"] > 1 else {}

    with wave.open(options.output, "wb") as file:
        file.setparams((1, 2, config["audio"]["sample_rate"], 0, "NONE", ""))
        for sentence in EspeakPhonemizer().phonemize(config["espeak"]["voice"], options.text):
            ids = phonemes_to_ids(sentence, config["phoneme_id_map"])
            samples = voice(input=[ids], input_lengths=[len(ids)], scales=scales, **speaker)
            file.writeframes((np.clip(samples, -1, 1) * 32767).astype(np.int16).tobytes())
        print(f"Wrote {file.getnframes() / file.getframerate():.1f} seconds to {options.output}")


if __name__ == "__main__":
    main()
