"""Writes models in ONNX's text syntax, and has ONNX Runtime say what they compute."""

from __future__ import annotations

import numpy as np
import onnx
import onnxruntime


def parse(text, opset=21, **weights) -> onnx.ModelProto:
    """`text` is a graph's signature and body, and then any functions."""
    imports = f'"": {opset}, "com.microsoft": 1, "local": 1, "sluice": 1'
    model = onnx.parser.parse_model(f"<ir_version: 10, opset_import: [{imports}]> graph {text}")
    model.graph.initializer.extend(onnx.numpy_helper.from_array(np.asarray(w), name) for name, w in weights.items())
    return model


def save(sluice, model):
    path = sluice.path("model", ".onnx")
    path.write_bytes(model if isinstance(model, bytes) else model.SerializeToString())
    return path


def reference(model, inputs):
    options = onnxruntime.SessionOptions()
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    options.intra_op_num_threads, options.log_severity_level = 1, 3
    session = onnxruntime.InferenceSession(model.SerializeToString(), options)
    return session.run(None, {entry.name: np.asarray(x) for entry, x in zip(session.get_inputs(), inputs, strict=True)})


def check(sluice, model, *calls, tolerance=1e-4):
    """Compiles once, and compares a call on each list of inputs."""
    artifact = sluice.compile(save(sluice, model))
    for inputs in calls:
        artifact.check(inputs, reference(model, inputs), rtol=tolerance, atol=tolerance)
    return artifact
